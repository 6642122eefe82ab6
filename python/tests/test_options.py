"""An option has one name, default and range in the command, Python and C."""

import ast
import ctypes
import inspect
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import room
import samesight
from samesight import _native
from samesight._options import TABLES

ROOT = Path(__file__).parents[2]
HEADER = (ROOT / "crates/samesight-c/include/samesight.h").read_text()
POINTS = np.zeros((1, 2))
POSES = [np.eye(4)]
KINDS = [samesight.Sift, samesight.Surf, samesight.Orb, samesight.Latch, samesight.Learned]

# For each group of options, a Python call that takes it.
CALLS = {
    **{kind.__name__.lower(): kind for kind in KINDS},
    "device": partial(samesight.Device, "cpu"),
    "match": partial(samesight.match, np.zeros((1, 99), np.uint8), np.zeros((1, 99), np.uint8)),
    "ransac": partial(samesight.verify, POINTS, POINTS, room.CAMERA, room.CAMERA),
    "triangulation": partial(samesight.triangulate, POINTS, room.CAMERA, POSES),
    "bundle": partial(samesight.bundle_adjust, room.CAMERA, POSES, [[0, 0, 1]], [[0, 0]], POINTS),
    "warp": partial(samesight.rotate, room.grey(0), 1),
    "undistort": partial(samesight.Undistortion, room.CAMERA),
    "registration": partial(samesight.register, []),
    "depth": partial(samesight.estimate_depth, [room.posed(0)]),
    "volume": partial(samesight.CostVolume, room.posed(0), (1, 2)),
    "regulariser": partial(samesight.estimate_depth, [room.posed(0)]),
    "fusion": partial(samesight.fuse, [], []),
    "dtam": partial(samesight.Dtam, room.CAMERA),
    "stereo": partial(samesight.depth_folder, "in", "out"),
    "job": partial(samesight.match_folder, "in", "out.db"),
    "reconstruct": partial(samesight.reconstruct, "in", "out"),
    "model": partial(samesight.map_database, "in.db", "out"),
    "meshing": partial(samesight.mesh_folder, "in", "out.glb"),
    "surface": partial(samesight.Mesh.extract, []),
    "texture": partial(samesight.Mesh(np.eye(3), np.array([[0, 1, 2]])).texture, [], []),
}
# A command that takes it, if there is one.
COMMANDS = {
    **{kind.__name__.lower(): f"detect in.jpg -o out.npz --features {kind.__name__}" for kind in KINDS},
    "match": "match in -o out.db",
    "ransac": "match in -o out.db",
    "warp": "warp in.png out.png --rotate 1",
    "registration": "register in -o out",
    "depth": "depth in -o out",
    "regulariser": "depth in -o out",
    "fusion": "depth in -o out",
    "dtam": "track in -o out",
    "stereo": "depth in -o out",
    "job": "match in -o out.db",
    "reconstruct": "reconstruct in -o out",
    "model": "map in.db -o out",
    "meshing": "mesh in -o out.glb",
    "surface": "mesh in -o out.glb",
    "texture": "mesh in -o out.glb",
}
# A C function that reads it, with arguments that get that far. "out" is zeroed memory.
FUNCTIONS = {
    "device": ["device_open", b"cpu", "options", "out"],
    "match": ["match", None, None, None, "options", None, "out"],
    "ransac": ["estimate_similarity", None, None, None, "options", "out", None],
    "triangulation": ["triangulate", None, None, "options", "out", None],
    "bundle": ["bundle_adjust", "out", "options", None, None],
    "warp": ["warp_affine", None, None, (ctypes.c_double * 6)(1, 0, 0, 0, 1, 0), "options", None],
    "registration": ["register", None, None, None, None, None, "options", None],
    "depth": ["estimate_depth", None, None, None, None, "options", "out", None],
    "dtam": ["dtam_new", None, None, "options", "out"],
}
# Calls on images in memory reduce and cut only when asked, unlike the jobs.
OWN_DEFAULTS = {("dtam", "max_size"), ("registration", "max_depth")}
C_TYPES = {
    "bool": ctypes.c_bool,
    "double": ctypes.c_double,
    "float": ctypes.c_float,
    "size_t": ctypes.c_size_t,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
}


class OptionInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_char_p) for name in ["name", "default_value", "allowed", "help", "scope"]]


@pytest.fixture(scope="module")
def library():
    path = (
        ROOT
        / "target/release"
        / ("libsamesight_c.dylib" if sys.platform == "darwin" else "libsamesight_c.so")
    )
    if not path.exists() and not os.environ.get("CI"):
        pytest.skip("the C library is not built: cargo build --release -p samesight-c")
    library = ctypes.CDLL(path)
    library.samesight_last_message.restype = ctypes.c_char_p
    library.samesight_option_info.restype = ctypes.POINTER(OptionInfo)
    return library


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Runs the command in this process, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        code = _native.run_command(["samesight", *line.split()], sys.executable)
        return code, " ".join("".join(capfd.readouterr()).split())

    return run


def struct_body(group):
    return re.search(rf"typedef struct Samesight{group.title()}Options {{(.*?)}}", HEADER, re.S)[1]


def c_defaults(library, group):
    """The struct that the header declares, as its _default function fills it."""
    fields = []
    for kind, star, name, count in re.findall(
        r"^ +(?:const )?(\w+) (\*?)(\w+)(?:\[(\d)])?;", struct_body(group), re.M
    ):
        item = ctypes.c_void_p if star else C_TYPES[kind]
        fields.append((name, item * int(count) if count else item))
    function = getattr(library, f"samesight_{group}_options_default")
    function.restype = type("Options", (ctypes.Structure,), {"_fields_": fields})
    return function()


def c_refusal(library, group, flags):
    out = ctypes.create_string_buffer(1024)
    if group in FUNCTIONS:
        options = c_defaults(library, group)
        text = flags.encode()
        library.samesight_options_set_flags(options.reserved, text)
        name, *arguments = FUNCTIONS[group]
        pointers = {"options": ctypes.byref(options), "out": out}
        arguments = [pointers[each] if isinstance(each, str) else each for each in arguments]
        status = getattr(library, f"samesight_{name}")(*arguments)
    else:
        status = library.samesight_extractor_new(None, f"--features {group} {flags}".encode(), out)
    assert status == 1
    return library.samesight_last_message().decode()


def test_every_group_is_tried():
    assert {*CALLS, "extractor"} == TABLES.keys()
    assert set(FUNCTIONS) == set(re.findall(r"samesight_(\w+)_options_default\(", HEADER))


@pytest.mark.parametrize("group", COMMANDS)
def test_the_commands_help_has_pythons_names_defaults_and_ranges(group, run):
    _, text = run(f"{COMMANDS[group]} --help")
    for option in TABLES[group]:
        if (group, option.name) == ("reconstruct", "shard"):
            continue
        flag = "no-" * (option.default is True) + option.name.replace("_", "-")
        (entry,) = re.findall(rf"(?<=[^;,] )--{flag} (?=[<A-Z]).*?(?= --[\w-]+ [<A-Z]|$)", text)
        assert option.allowed in entry
        if option.kind != "switch" and option.default_text and (group, option.name) not in OWN_DEFAULTS:
            assert f"[default: {option.default_text}]" in entry


@pytest.mark.parametrize("group", ["extractor", *FUNCTIONS])
def test_c_lists_pythons_names_defaults_and_ranges(group, library):
    listed = []
    while info := library.samesight_option_info(group.encode(), ctypes.c_size_t(len(listed))):
        listed.append([getattr(info.contents, name).decode() for name, _ in OptionInfo._fields_])
    assert listed == [
        [row.name, row.default_text, row.allowed, row.help, row.scope or ""] for row in TABLES[group]
    ]


@pytest.mark.parametrize("group", FUNCTIONS)
def test_cs_structs_and_their_comments_have_the_defaults(group, library):
    struct = c_defaults(library, group)
    for option in TABLES[group]:
        if not hasattr(struct, option.name) or option.default is None or option.kind == "numbers":
            continue
        (comment,) = re.findall(rf"((?: +//.*\n)+).* {option.name};", struct_body(group))
        stated = re.findall(r"\(([\w.,-]+)\)", comment)[-1].replace(",", "")
        value = getattr(struct, option.name)
        if option.choices:
            assert stated.endswith(option.default.upper()) and f"#define {stated} {value}\n" in HEADER
        else:
            assert value == option.default == ast.literal_eval(stated.title())


@pytest.mark.parametrize("group", sorted(CALLS.keys() - {"learned", "undistort"}))
def test_a_value_out_of_range_is_refused_in_the_same_words(group, run, library):
    # A job's options for other kinds of feature are tried with those kinds.
    scopes = {"SURF", "ORB and LATCH", "Learned descriptors"} if group in ("job", "reconstruct") else ()
    bounded = [
        option
        for option in TABLES[group]
        if option.kind in ("integer", "number", "choice") and option.scope not in scopes
    ]
    assert bounded
    for option in bounded:
        value = "nonsense" if option.choices else -7
        with pytest.raises(ValueError, match=f"^{option.name} is {value}, but must be") as raised:
            CALLS[group](**{option.name: value})
        flag = f"--{option.name.replace('_', '-')}={value}"
        if group in COMMANDS:
            code, text = run(f"{COMMANDS[group]} {flag}")
            assert code == 2 and str(raised.value) in text
        if group in FUNCTIONS or CALLS[group] in KINDS:
            assert c_refusal(library, group, flag) == str(raised.value)


@pytest.mark.parametrize("kind", KINDS)
def test_an_extractors_signature_and_help_have_its_options(kind):
    parameters = inspect.signature(kind).parameters
    for option in TABLES[kind.__name__.lower()]:
        assert parameters[option.name].default == option.default
        assert f"\n{option.name}: {option.help[:20]}" in kind.__doc__


def test_the_generated_types_are_current():
    fresh = subprocess.check_output([sys.executable, ROOT / "scripts/python_types.py"], text=True)
    stored = Path(samesight.__file__).with_name("_generated.py").read_text()
    assert ast.dump(ast.parse(fresh)) == ast.dump(ast.parse(stored)), "see scripts/python_types.py"
