from concurrent.futures import ProcessPoolExecutor

from halfpint import bots, simulation

if __name__ == "__main__":  # Workers import this file.
    lineup = [bots.HeuristicBot(), bots.RandomBot(), bots.RandomBot(), bots.RandomBot()]
    with ProcessPoolExecutor(max_workers=2) as executor:
        summary = simulation.simulate(lineup, games=100, seed=1, executor=executor)
    print(f"{summary.win_rates[0]:.1%}")
