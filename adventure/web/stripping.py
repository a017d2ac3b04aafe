"""Takes out of a module what only its readers need, since a browser compiles it afresh at every visit."""

import ast


class Stripper(ast.NodeTransformer):
    """Drops docstrings, and the annotations of functions. Those of a class's fields are read when it is made."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)


def stripped(source: bytes) -> bytes:
    return ast.unparse(Stripper().visit(ast.parse(source))).encode()
