"""The argument checks that the upper layers share with the rules, so that errors read alike."""

from halfpint._core.basics.cards import read_card as read_card
from halfpint._core.basics.cards import read_cards as read_cards
from halfpint._core.basics.dealing import SEED_LIMIT as SEED_LIMIT
from halfpint._core.basics.dealing import check_seed as check_seed
from halfpint._core.basics.predicting import check_prediction as check_prediction
from halfpint._core.basics.rules import OPTIONS as OPTIONS
from halfpint._core.basics.rules import Option as Option
from halfpint._core.basics.stickers import MAX_ID_LENGTH as MAX_ID_LENGTH
from halfpint._core.basics.stickers import check_placements as check_placements
from halfpint._core.checks import MAX_COUNT as MAX_COUNT
from halfpint._core.checks import as_int as as_int
from halfpint._core.checks import check_length as check_length
from halfpint._core.checks import check_list as check_list
from halfpint._core.checks import check_number as check_number
from halfpint._core.checks import check_type as check_type
from halfpint._core.checks import quoted as quoted
from halfpint._core.checks import wrong_type as wrong_type
from halfpint._core.errors import escaped as escaped
from halfpint._core.errors import facts_by_reason as facts_by_reason
from halfpint._core.seats import check_players as check_players
from halfpint._core.seats import check_seat as check_seat
from halfpint._core.tricks.plays import check_play as check_play
