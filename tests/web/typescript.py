"""The server's types, written out for the page's scripts. Run: python -m tests.web.typescript"""

import json

from msgspec import inspect

from referee.web.replies import shapes as replies
from referee.web.requests import shapes as requests
from tests.helpers import ROOT

DECLARATIONS = ROOT / "src/referee/web/page/scripts/shapes.d.ts"
_ROOTS = (replies.Update, replies.RuleCard, requests.Sent, requests.Lookup, requests.HintRequest)
_PLAIN = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def declarations():
    interfaces = {}
    for root in inspect.multi_type_info(_ROOTS):
        _spelled(root, interfaces)
    head = "// Made from the server's types, by `python -m tests.web.typescript`.\n"
    return "\n".join([head, *(interfaces[name] for name in sorted(interfaces))])


def _spelled(kind, interfaces):
    def each(kinds):
        return (_spelled(it, interfaces) for it in kinds)

    match kind:
        case inspect.StructType(cls=cls):
            if cls.__name__ not in interfaces:
                interfaces[cls.__name__] = _interface(kind, interfaces)
            return cls.__name__
        case inspect.UnionType():
            return " | ".join(each(kind.types))
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.CollectionType():
            return f"Array<{_spelled(kind.item_type, interfaces)}>"
        case inspect.TupleType():
            return f"[{', '.join(each(kind.item_types))}]"
        case inspect.DictType():
            return f"Record<string, {_spelled(kind.value_type, interfaces)}>"
    return _PLAIN[type(kind)]


def _interface(struct, interfaces):
    lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag else []
    for field in struct.fields:
        mark = "?" if struct.cls.__struct_config__.omit_defaults and not field.required else ""
        lines.append(f"  {field.encode_name}{mark}: {_spelled(field.type, interfaces)};")
    return "\n".join([f"interface {struct.cls.__name__} {{", *lines, "}\n"])


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), "utf-8")
