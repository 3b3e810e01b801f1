import pickle
from importlib import resources

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import text
from tests.helpers.display import catalogue_source, own_catalogue, refusal


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_built_in_catalogues_are_complete(lang):
    assert text.catalogue(lang).missing == ()
    assert text.catalogue(lang).language == lang


def test_a_new_language_brings_its_own_plurals():
    polish = own_catalogue(
        'plural = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"\n'
        'action.predict = "{tricks:# lewa|# lewy|# lew}"'
    )
    words = [text.describe(hp.Predict(0, tricks), lang=polish) for tricks in (0, 1, 2, 5)]
    assert words == ["0 lew", "1 lewa", "2 lewy", "5 lew"]
    assert text.describe(hp.Kind.PAIR, lang=polish) == "pair"
    assert "kind.pair" in polish.missing
    assert pickle.loads(pickle.dumps(polish)) == polish
    assert hash(polish) == hash(pickle.loads(pickle.dumps(polish)))


def test_english_fills_gaps_with_its_own_plurals():
    no_plurals = own_catalogue('plural = "0"')
    assert text.describe(hp.Predict(0, 2), lang=no_plurals) == "predict 2 tricks"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalogue_saved_on_windows_loads(tmp_path, encoding):
    path = tmp_path / "de.toml"
    path.write_bytes(catalogue_source("de").replace("\n", "\r\n").encode(encoding))
    assert text.load_catalogue(path) == text.catalogue("DE_de")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "tag"),
        (b'language = "<x>"', "tag"),
        (b"language = ", "syntax"),
        (b"a = " + b"[\n" * 5000, "syntax"),
        (b"[" + b"a." * 90_000 + b"a]", "long_line"),
        ('language = "fr" # é'.encode("latin-1"), "encoding"),
        ('language = "de"\nsticker_name.glück = "x"'.encode(), "unquoted"),
        (b" " * 200_001, "too_long"),
        (b'language = "fr"\nplural = "import os"', "plural"),
        (b'language = "fr"\nplural = "n / 0"', "plural"),
        (b'language = "fr"\nplural = 2', "plural"),
        (b'language = "fr"\nkind.paire = "paire"', "key"),
        (b'language = "fr"\nkind.pair = 2', "entry"),
        (b'language = "fr"\nkind.pair = "\\u001b[2J"', "entry"),
        (b'language = "fr"\ncard.name = "{value.real}"', "entry"),
        (b'language = "fr"\ncard.name = "{valeur}"', "fact"),
    ],
    ids=lambda value: repr(value[-20:]),
)
def test_a_malformed_catalogue_is_refused(tmp_path, content, reason):
    (tmp_path / "fr.toml").write_bytes(content)
    error = refusal(text.load_catalogue, tmp_path / "fr.toml")
    assert (error.code, error.reason) == ("invalid_catalogue", reason)


@given(st.text("n0123 ()?:!=<>%/&|*+-", max_size=12), st.integers(0, 6))
def test_any_plural_rule_gives_a_form_or_a_coded_error(plural, tricks):
    try:
        words = own_catalogue(f'plural = "{plural}"\naction.predict = "{{tricks:a|b}}"')
        outcome = text.describe(hp.Predict(0, tricks), lang=words)
    except text.InvalidCatalogueError as error:
        outcome = error.reason
    assert outcome in ("a", "b", "plural")


def test_the_languages_are_the_files_in_the_package():
    package = resources.files("halfpint.text")
    for folder in (package, package / "cli"):
        files = sorted(file.name for file in folder.iterdir() if file.name.endswith(".toml"))
        assert files == [f"{lang}.toml" for lang in text.LANGUAGES]


def test_a_path_that_names_no_file_is_refused():
    assert refusal(text.load_catalogue, "a\0.toml").code == "invalid_argument"
