"""A user's program: it needs every public module, and is also the command."""

import sys

import halfpint as hp
from halfpint import cli


def use_the_library():
    from halfpint import (
        analysis,
        batch,
        bots,
        conformance,
        encoding,
        engine,
        env,
        records,
        simulation,
        svg,
        testing,
        text,
    )

    game = simulation.play_game([bots.HeuristicBot()] * 3, seed=7, rules=hp.Rules(rounds=1))
    view = hp.view_for(hp.new_game(3, seed=7), 0)
    print(text.pad(game.pad, lang="de"))
    print(svg.view(view))
    print(analysis.hints(view, samples=2)[0])
    print(records.json_schema(hp.View))
    print(engine.openrpc())
    print(batch.Batch(3, [7]).action_masks().sum())
    print(conformance.SECTIONS, encoding.__all__, env.__all__, testing.__all__)
    print(
        *sorted(
            name for name in sys.modules if name.count(".") == 1 and name.startswith("halfpint.")
        )
    )


if __name__ == "__main__":
    sys.exit(use_the_library() if sys.argv[1:] == ["library"] else cli.main())
