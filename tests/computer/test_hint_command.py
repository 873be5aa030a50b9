import json
import subprocess
import sys

import pytest

from dicebox_tools.cli import main


@pytest.fixture
def hint(tmp_path, capsys):
    def run(*records, flags=("--json",)):
        paths = [tmp_path / f"{number}.game" for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            if record is not None:
                path.write_text(record.replace("; ", "\n"))
        return main(["hint", *map(str, paths), *flags]), capsys.readouterr()

    return run


def test_a_line_for_each_file(hint):
    status, said = hint("roll 1 5 2 3 3 6", "roll 1 1 1 5 3 4")
    assert status == 0
    assert [json.loads(line) for line in said.out.splitlines()] == [
        {"keep": [1], "then": "roll", "points": 100, "farkle_percent": 8},
        {"keep": [1, 1, 1, 5], "then": "bank", "points": 1050, "farkle_percent": 44},
    ]


def test_advice_in_words(hint):
    assert hint("roll 1 1 1 5 3 4", flags=())[1].out == "Keep 1 1 1 5 and bank 1,050.\n"


@pytest.mark.parametrize(
    ("record", "line", "words"),
    [
        (None, 0, ""),
        ("rules = tavern; roll 1 2 3", 2, "roll must be of 6"),
        ("roll 1 5 2 3 3 6; keep 1; # and then?", 2, "must end on a roll"),
        ("roll 2 2 3 3 4 6", 1, "farkle"),
        ("rules = tavern; scores = 3950, 0; roll 1 2 3 3 4 6; bank", 4, "over"),
    ],
)
def test_a_refusal_does_not_stop_the_rest(hint, record, line, words):
    status, said = hint(record, "roll 1 5 2 3 3 6")
    refused, answered = map(json.loads, said.out.splitlines())
    assert (status, refused["line"], answered["keep"]) == (2, line, [1])
    assert words in refused["error"]


def test_it_needs_no_solver(tmp_path):
    (tmp_path / "now.game").write_text("roll 1 5 2 3 3 6")
    script = (
        "import sys; sys.modules.update(numpy=None, numba=None);"
        "from dicebox_tools.cli import main; sys.exit(main(['hint', 'now.game']))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout[:15]) == (0, b"Keep 1 and roll")
