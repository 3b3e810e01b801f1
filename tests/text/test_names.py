from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import text


def test_a_default_name_never_repeats_a_chosen_one():
    assert text.seat_names(3, names=[" CORAX  dark", "", ""]) == (
        "CORAX  dark",
        "Lovecraft Lager",
        "Purple Bubble Juice",
    )
    assert text.describe(hp.BetsShown((1, 0)), names=["Corax Dark", ""]).startswith(
        "Corax Dark bets against Purple Bubble Juice."
    )


@given(st.lists(st.sampled_from(["", *text.SEAT_NAMES]), min_size=2, max_size=7))
def test_only_chosen_names_can_be_alike(brands):
    chosen = [brand.upper() for brand in brands]
    shown = text.seat_names(len(chosen), names=chosen)
    for seat, name in enumerate(chosen):
        if name:
            assert shown[seat] == name
        else:
            assert [each.upper() for each in shown].count(shown[seat].upper()) == 1
            assert (shown[seat] == text.SEAT_NAMES[seat]) != (text.SEAT_NAMES[seat] in brands)
