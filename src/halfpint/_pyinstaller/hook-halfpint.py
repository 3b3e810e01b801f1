"""What PyInstaller cannot find by following imports: catalogues, schemas, weights and the kit."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore[import, unused-ignore]

datas = collect_data_files("halfpint", excludes=["**/__pycache__"])
# Numba caches only functions whose source it can see.
module_collection_mode = {"halfpint.batch": "py"}
