"""PettingZoo reads the source of its own games when it is imported."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore[import, unused-ignore]

datas = collect_data_files("pettingzoo", include_py_files=True, includes=["**/*.py"])
