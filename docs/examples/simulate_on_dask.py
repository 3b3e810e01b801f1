import sys

from distributed import Client, LocalCluster

from halfpint import bots, simulation


def tournament(cluster):
    lineup = [bots.HeuristicBot(), bots.RandomBot(), bots.RandomBot(), bots.RandomBot()]
    with Client(cluster) as client:
        executor = client.get_executor(pure=False)
        summary = simulation.simulate(lineup, games=100, seed=1, executor=executor)
    print(f"{summary.win_rates[0]:.1%}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        tournament(sys.argv[1])  # The address of a scheduler.
    else:
        options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
        with LocalCluster(host="127.0.0.1", **options) as cluster:
            tournament(cluster)
