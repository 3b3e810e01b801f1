"""A contract for import-linter that holds for every package, new ones included."""

from importlinter import Contract, ContractCheck, output


def package_of(module):
    return module.split(".")[:2]


def is_private(module):
    """Whether it is private to its package, like ``halfpint.text._pad``."""
    root, *parts = module.split(".")
    return root == "halfpint" and any(part.startswith("_") for part in parts[1:])


class PrivateImports(Contract):
    def check(self, graph, verbose):
        found = [
            f"{importer} -> {module}"
            for module in sorted(filter(is_private, graph.modules))
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if package_of(importer) != package_of(module)
        ]
        return ContractCheck(kept=not found, metadata={"imports": found})

    def render_broken_contract(self, check):
        for line in check.metadata["imports"]:
            output.print_error(line)
