#!/usr/bin/env python3
"""Usage: describe-header.py riposte.h [macros|lua|csharp]

Says what the header declares in another form, so that no binding has a layout of its own.

macros  Calls of C macros. Whoever includes the list defines those, and so has a compiler work out
        each size, offset and value.
lua     A module for LuaJIT's FFI.
csharp  Structs and imported functions, with a class for each struct that the library fills in.
"""
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

BLOCK = re.compile(r"^(?:typedef )?(struct|enum) (\w+ )?\{(.*?)^\} ?(\w*);", re.M | re.S)
CALLBACK = re.compile(r"(\w+) \(\*(\w+)\)\((.*)\)")
DECLARATION = re.compile(r"(?:const )?(\w+) ([\w\s*,\[\]]+)")
DECLARATOR = re.compile(r"(\*?)(?:const )?(\*?)(\w+)(?:\[(\w+)\])?")
FUNCTION = re.compile(r"^RP_API (.*?)\((.*?)\);", re.M | re.S)
NUMBER = re.compile(r"^#define (RP_\w+) \(?(-?\d+)\)?$|^#define (RP_\w+) \((\d+) << (\d+)\)", re.M)
OPAQUE = re.compile(r"^typedef struct (\w+) \1;", re.M)
# The structs that bindings copy into objects of their own language
VIEW = re.compile(r"Rp(\w+View|Event|Label)")
NOTICE = "Written by Riposte's build from riposte.h, which documents these. Do not edit."


@dataclass
class Variable:
    """A member, a parameter or a function. Its type has no const, as in "char *"."""
    name: str
    type: str
    length: str = ""
    parameters: "list[Variable] | None" = None  # of a function, or of a pointer to one
    union: str = ""  # the name of the last member of the union that it is in
    is_private: bool = False

    @property
    def is_public(self) -> bool:
        return not (self.is_private or self.name == "spare" or self.name.endswith("_word"))


@dataclass
class Header:
    code: str  # without comments
    numbers: dict[str, int] = field(default_factory=dict)
    enums: dict[str, dict[str, str]] = field(default_factory=dict)  # each value's word, by its name
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    functions: list[Variable] = field(default_factory=list)

    def list_views(self) -> Iterator[tuple[str, list[Variable]]]:
        """With the members that can be copied."""
        for name in filter(VIEW.fullmatch, self.structs):
            yield name, [member for member in self.structs[name] if member.is_public]


# ---- Reading ----

def read_variables(declaration: str) -> Iterator[Variable]:
    declaration = " ".join(declaration.split())
    if callback := CALLBACK.fullmatch(declaration):
        yield Variable(callback[2], callback[1], parameters=read_parameters(callback[3]))
        return
    whole = DECLARATION.fullmatch(declaration)
    for declarator in whole[2].split(", ") if whole else [""]:
        parts = DECLARATOR.fullmatch(declarator)
        if not whole or not parts:
            sys.exit(f"Cannot read “{declaration}”")
        yield Variable(parts[3], f"{whole[1]} {parts[1]}{parts[2]}".strip(), parts[4] or "")


def read_parameters(text: str) -> list[Variable]:
    declarations = re.split(r",(?![^(]*\))", text) if text != "void" else []
    return [variable for each in declarations for variable in read_variables(each)]


def read_members(body: str) -> Iterator[Variable]:
    for union, single, private in re.findall(r"(?s)\s*(?:union \{(.*?)\}|(.*?));(@?)", body):
        members = list(read_members(union) if union else read_variables(single))
        for member in members:
            member.union = members[-1].name if union else ""
            member.is_private = bool(private)
        yield from members


def read_words(body: str) -> dict[str, str]:
    """A value's word is its name in lower case, without what all of them start with."""
    names = re.findall(r"^\s*(RP_\w+)(,?)", body, re.M)
    values = [name for name, _ in names if not name.startswith("RP_N_")]
    if not all(comma for _, comma in names) or values != [name for name, _ in names][:len(values)]:
        sys.exit(f"The enum of {values[0]} does not count up from 0")
    start = os.path.commonprefix(values).rindex("_") + 1
    return {value: value[start:].lower() for value in values}


def read_header(text: str) -> Header:
    marked = re.sub(r"(?s) */\*.*?\*/", "", re.sub(r"; +/\* private\b", ";@/*", text))
    header = Header(marked.replace(";@", ";"))
    for name, value, shifted, base, shift in NUMBER.findall(marked):
        header.numbers[name or shifted] = int(value) if name else int(base) << int(shift)
    for kind, tag, body, name in BLOCK.findall(marked):
        if kind == "enum":
            header.enums[name] = read_words(body)
        else:
            header.structs[name or tag.strip()] = list(read_members(body))
    for start, parameters in FUNCTION.findall(marked):
        function = next(read_variables(start))
        function.parameters = read_parameters(parameters)
        header.functions.append(function)
    return header


# ---- C ----

def write_macros(header: Header) -> Iterator[str]:
    for number in header.numbers:
        yield f'CONSTANT("", {number}, "{number}")'
    for name, words in header.enums.items():
        yield from (f'CONSTANT("{name}", {value}, "{word}")' for value, word in words.items())
    for name, members in header.structs.items():
        yield f"STRUCT({name}, {next((m.length for m in members if m.name == 'spare'), 0)})"
        for member in filter(lambda member: member.is_public, members):
            kind = member.type if member.parameters is None else "void *"
            yield f'MEMBER({name}, {member.name}, "{kind}", {member.length or 0})'


# ---- Lua ----

def spell_lua_type(header: Header, kind: str) -> str:
    known = {"char *": "string?", "bool": "boolean", "float": "number"}
    return f"riposte.{kind[2:]}" if kind in header.enums else known.get(kind, "integer")


def write_lua(header: Header) -> Iterator[str]:
    code = re.sub(r'(?m)^(#.*|extern "C" \{|\})$|RP_API ', "", header.code)
    yield f"-- {NOTICE}\n-- luacheck: no max line length"
    yield 'require("ffi").cdef [['
    yield from (f"static const int {name} = {value};" for name, value in header.numbers.items())
    yield from filter(str.strip, code.splitlines())
    yield "]]\n"
    for name, words in header.enums.items():
        yield f"---@alias riposte.{name[2:]} " + "|".join(f'"{word}"' for word in words.values())
    for name, members in header.list_views():
        yield f"\n---@class riposte.{name[2:]}"
        yield from (f"---@field {m.name} {spell_lua_type(header, m.type)}" for m in members)
    yield "\nreturn {\n  words = {"
    for name, words in header.enums.items():
        yield f"    {name} = {{ [0] = " + ", ".join(f'"{word}"' for word in words.values()) + " },"
    yield "  },\n  members = {"
    for name, members in header.list_views():
        yield f"    {name} = {{ " + ", ".join(f'["{m.name}"] = "{m.type}"' for m in members) + " },"
    yield "  },\n}"


# ---- C# ----

CSHARP_NUMBERS = {
    "bool": "byte", "char": "byte", "int8_t": "sbyte", "uint8_t": "byte", "int16_t": "short",
    "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint", "int64_t": "long",
    "uint64_t": "ulong", "size_t": "UIntPtr", "RpStatus": "RpError",
}
CSHARP_BYTE_BOOL = "MarshalAs(UnmanagedType.U1)"


def to_pascal_case(word: str) -> str:
    return word.title().replace("_", "")


def spell_csharp_member(member: Variable) -> str:
    if member.parameters is not None or member.type.endswith("*"):
        return "IntPtr"
    return CSHARP_NUMBERS.get(member.type, member.type)


def spell_csharp_parameter(header: Header, parameter: Variable) -> str:
    """Text and bytes are arrays, what the library allocates is a handle, and a pointer to anything
    else is a reference, which may be to the start of an array."""
    target = parameter.type.removesuffix(" *")
    if parameter.type == "bool":
        return f"[{CSHARP_BYTE_BOOL}] bool"
    if target == parameter.type or parameter.name == "user_data":
        return spell_csharp_member(parameter)
    if target in ("bool", "char", "void", "RpMessage"):
        return "[In, Out] byte[]"
    if target in list_handles(header):
        return target
    return f"ref {CSHARP_NUMBERS.get(target, target)}"


def list_handles(header: Header) -> list[str]:
    return [name for name in OPAQUE.findall(header.code) if name not in header.structs]


def write_csharp_signature(header: Header, start: str, function: Variable) -> Iterator[str]:
    target = function.type.removesuffix(" *")
    parameters = function.parameters or []
    is_new = target in list_handles(header) and "_get_" not in function.name
    result = target if is_new else spell_csharp_member(Variable("", function.type))
    if function.type == "bool":
        result = "bool"
        yield f"[return: {CSHARP_BYTE_BOOL}]"
    if function.name.endswith("_free"):  # It is called once the handle is closed.
        parameters = [Variable(parameters[0].name, "IntPtr")]
    listed = ", ".join(f"{spell_csharp_parameter(header, p)} @{p.name}" for p in parameters)
    yield f"public {start} {result} {function.name}({listed});"


def write_csharp_struct(header: Header, name: str, members: list[Variable]) -> Iterator[str]:
    """All are blittable: an array's elements are members of their own."""
    yield f"[StructLayout(LayoutKind.Sequential)]\npublic struct {name}\n{{"
    for member in members:
        if member.parameters is not None:
            yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
            callback = Variable(to_pascal_case(member.name), member.type, "", member.parameters)
            yield from write_csharp_signature(header, "delegate", callback)
        if member.union == member.name:
            union = f"{to_pascal_case(member.name)}Union"
            yield f"[StructLayout(LayoutKind.Explicit)]\npublic struct {union}\n{{"
            yield from (f"[FieldOffset(0)] public {spell_csharp_member(m)} @{m.name};"
                        for m in members if m.union == member.name)
            yield f"}}\npublic {union} {member.name};"
        elif not member.union:
            length = int(header.numbers.get(member.length, member.length or 0))
            names = [f"{member.name}{i}" for i in range(length)] or [f"@{member.name}"]
            yield f"public {spell_csharp_member(member)} {', '.join(names)};"
    yield "}"


def write_csharp_view(name: str, members: list[Variable]) -> Iterator[str]:
    copies = {"char *": ("string", "Utf8.Read({})"), "bool": ("bool", "{} != 0")}
    fields = [(member, *copies.get(member.type, (spell_csharp_member(member), "{}")))
              for member in members]
    yield f"public sealed partial class {name}\n{{"
    yield from (f"public readonly {kind} {to_pascal_case(m.name)};" for m, kind, _ in fields)
    yield f"internal {name}(ref Native.{name} raw)\n{{"
    for member, _, copy in fields:
        place = ".".join(filter(None, ["raw", member.union, f"@{member.name}"]))
        yield f"{to_pascal_case(member.name)} = {copy.format(place)};"
    yield "}\n}"


def write_flat_csharp(header: Header) -> Iterator[str]:
    yield f"// <auto-generated>{NOTICE}</auto-generated>"
    yield "using System;\nusing System.Runtime.InteropServices;\n\nnamespace Riposte\n{"
    for name, words in header.enums.items():
        values = (to_pascal_case(word.removeprefix("error_")) + "," for word in words.values())
        yield from (f"public enum {name}\n{{", *values, "}")
    for name, members in header.list_views():
        yield from write_csharp_view(name, members)
    yield "public static partial class Native\n{"
    yield from (f"public const int {name} = {value};" for name, value in header.numbers.items())
    for name in list_handles(header):
        free = re.sub("(?<=.)(?=[A-Z])", "_", name).lower() + "_free"
        yield f"public sealed class {name} : Handle\n{{"
        yield f"protected override void Free() => {free}(handle);\n}}"
    for name, members in header.structs.items():
        if name != "RpMessage":
            yield from write_csharp_struct(header, name, members)
    yield f"public const int MessageSize = {header.structs['RpMessage'][0].length};"
    for function in header.functions:
        yield "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
        yield from write_csharp_signature(header, "static extern", function)
    yield "}\n}"


def write_csharp(header: Header) -> Iterator[str]:
    depth = 0
    for line in "\n".join(write_flat_csharp(header)).splitlines():
        depth -= line == "}"
        yield "    " * depth + line
        depth += line == "{"


WRITERS = {"macros": write_macros, "lua": write_lua, "csharp": write_csharp}

if __name__ == "__main__":
    writer = WRITERS[sys.argv[2] if len(sys.argv) > 2 else "macros"]
    print(*writer(read_header(Path(sys.argv[1]).read_text(encoding="utf-8"))), sep="\n")
