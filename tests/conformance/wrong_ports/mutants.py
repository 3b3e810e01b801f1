"""Mutants of the model: mutmut's operators, and some more for slips that they do not make."""

from difflib import ndiff

import libcst as cst
from libcst.metadata import WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}


def forget_a_call(node):
    if isinstance(node.value, cst.Call):
        yield cst.Pass()


def forget_an_update(node):
    yield cst.Pass()


def forget_a_filter(node):
    yield node.with_changes(test=cst.Name("True"))


def call_the_opposite(node):
    if isinstance(node.func, cst.Name) and node.func.value in OPPOSITES:
        yield node.with_changes(func=cst.Name(OPPOSITES[node.func.value]))


def count_one_less(node):
    if node.evaluated_value:
        yield node.with_changes(value=str(node.evaluated_value - 1))


OPERATORS = [
    *((kind, operator) for kind, *_, operator in mutation_operators),
    (cst.Expr, forget_a_call),
    (cst.AugAssign, forget_an_update),
    (cst.CompIf, forget_a_filter),
    (cst.Call, call_the_opposite),
    (cst.Integer, count_one_less),
]


def mutants_of(source):
    """Each changed source, with the number of the line at which the changed code begins."""
    wrapper, mutants = cst.MetadataWrapper(cst.parse_module(source)), {}
    module, lines = wrapper.module, source.splitlines(keepends=True)
    for node, span in wrapper.resolve(WhitespaceInclusivePositionProvider).items():
        start, end = span.start, span.end
        for kind, operator in OPERATORS:
            for new in operator(node) if isinstance(node, kind) else ():
                if start.line == end.line:  # Far quicker than a walk through the tree.
                    line = lines[start.line - 1]
                    line = line[: start.column] + module.code_for_node(new) + line[end.column :]
                    mutant = "".join([*lines[: start.line - 1], line, *lines[start.line :]])
                else:
                    mutant = module.deep_replace(node, new).code
                mutants[mutant] = start.line
    mutants.pop(source, None)
    return mutants


def description(source, mutant):
    """The changed lines, which stay the same when others are edited."""
    lines = [*ndiff(source.splitlines(), mutant.splitlines())]
    added, removed = (
        " ".join(line[2:].split("  # ")[0].strip() for line in lines if line[0] == sign)
        for sign in "+-"
    )
    return f"without {removed}" if added in ("", "pass") else added
