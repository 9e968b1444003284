"""Model files that are damaged, oddly saved, or name what they may not have."""
import json
import random
import struct

import numpy

import model_texts
from gltf_writer import Gltf, square
from harness import SHARED
from puppet import perform, puppet

WEDGE = numpy.array([(0, 0, 0), (2, 0, 0), (0, 1, 0)])
OBJ = "mtllib paint.mtl\nv 0 0 0\nv 2 0 0\nv 0 1 0\nusemtl Red\nf 1 2 3\n"
BONES = model_texts.ogre_skeleton({"Root": ((0, 0, 0), 0, (0, 0, 1))}, "Lift",
                                  {time: ((0, time, 0), 0, (0, 0, 1)) for time in (0, 1)})
BESIDE = {"paint.mtl": "newmtl Red\nKd 1 0 0\n", "bones.skeleton.xml": BONES,
          "paint.material": "material Red\n{\ntechnique\n{\npass\n{\ndiffuse 1 0 0\n}}}\n"}


def chunk(kind, *parts):
    content = b"".join(parts)
    return struct.pack("<HI", kind, 6 + len(content)) + content


def wedges():
    """The same red triangle in each format that can be written in a few lines."""
    file = Gltf()
    file.node(mesh=file.mesh({"POSITION": WEDGE, "material": file.material((1, 0, 0, 1))}))
    mesh = chunk(0x4100, chunk(0x4110, struct.pack("<H9f", 3, *WEDGE[:, [0, 2, 1]].flat)),
                 chunk(0x4120, struct.pack("<5H", 1, 0, 1, 2, 0)))
    texts = {"a.obj": OBJ, "a.dae": model_texts.collada("Y_UP", [WEDGE], [(1, 0, 0)]),
             "a.mesh.xml": model_texts.ogre_mesh([WEDGE], "Red", "bones.skeleton")}
    return (file.files("a.glb") | file.files("a.gltf") | {name: text.encode() for name, text in texts.items()}
            | {"a.3ds": chunk(0x4d4d, chunk(0x3d3d, chunk(0x4000, b"Wedge\0", mesh)))})


def test_files_are_read_however_they_were_saved(game):
    files = {}
    for name, content in wedges().items():
        files |= {f"模型 {name}": content, f"UP{name.upper()}": content}
        if not name.endswith((".glb", ".3ds")):
            files |= {f"bom-{name}": b"\xef\xbb\xbf" + content,
                      f"crlf-{name}": content.replace(b"\n", b"\r\n")}
    perform(game, {name: f"""local size = add("Model", {{ Source = "{name}" }}).Size
                             check.near(size.x, 2) check.near(size.y, 1)""" for name in files},
            files=files | BESIDE)


def test_a_byte_order_mark_hides_no_first_line(game):
    files = {"a.obj": "\ufeff" + OBJ, "paint.mtl": "\ufeff" + BESIDE["paint.mtl"].replace("\n", "\r\n")}
    run = game.play(scene='<Camera Position="0.5 0.3 3"/><Model Source="a.obj" Lit="false"/>', files=files)
    assert run.picture[120, 160].tolist() == [255, 0, 0]


def damaged(content, count, seed):
    """Half are cut short, and half have a few bytes changed."""
    chance = random.Random(seed)
    for n in range(count):
        copy = bytearray(content)
        for _ in range(3):
            copy[chance.randrange(len(copy))] ^= 1 << chance.randrange(8)
        yield bytes(copy) if n % 2 else content[:len(content) * n // count]


def try_all(game, files):
    """Each gives an error that names it, or a model that can be played, drawn and picked."""
    return perform(game, {name: f'try("{name}")' for name in files}, '<Camera Name="Eye" Z="9"/>',
                   files | BESIDE, warns=True, lua="""
        local function try(name)
          local is_read, model = pcall(add, "Model", { Source = name })
          if not is_read then return assert(model:find(name, 1, true), model) end
          for number = 1, #model:clips() do model:play(tostring(number), { time = 0.5 }) end
          lt.wait()
          lt.pick(16, 16)
        end""")


def test_a_damaged_file_is_a_message_and_never_a_crash(game):
    sound = wedges() | puppet().files("puppet.glb") | {"a.skeleton.xml": BONES.encode()}
    sound |= {"a.fbx": path.read_bytes() for path in SHARED.glob("corpus/models/**/huesitos.fbx")}
    try_all(game, {f"{n}-{name}": copy for name, content in sound.items()
                   for n, copy in enumerate(damaged(content, 8, name))})


def test_wild_numbers_do_no_harm(game):
    file, files = puppet(), {}
    sound = file.binary
    for n, view in enumerate(file.document["bufferViews"]):
        wild = struct.pack("<f", [float("nan"), 3e38, -1e18][n % 3])
        file.binary = sound[:view["byteOffset"]] + wild + sound[view["byteOffset"] + 4:]
        files |= file.files(f"{n}.glb")
    try_all(game, files)


def gltf(**changes):
    file = Gltf()
    file.node(mesh=file.mesh(square(material=file.material(texture=file.texture([[[9] * 3]], "skin.png")))))
    return json.dumps(json.loads(file.text("a.bin")) | changes), file


def test_a_message_gives_the_place_the_cause_and_the_cure(game):
    size = len(gltf()[1].binary)
    (game.folder / "outside.bin").write_bytes(gltf()[1].binary)
    (game.folder / "outside.mtl").write_text("newmtl Red\nKd 1 0 0\n")
    game.write(gltf()[1].files("a.gltf", "a.bin") | {"short.bin": b"1234"})
    (game.folder / "outside.png").write_bytes((game.root / "skin.png").read_bytes())

    def buffer(uri):
        return gltf(buffers=[{"uri": uri, "byteLength": size}])[0]

    cases = {"comma.gltf": ('{\n "asset": {}\n "nodes": []}', "error", "comma.gltf:3:"),
             "old.gltf": ('{"asset": {"version": "1.0"}}', "error", "not glTF 2; export"),
             "cut.glb": (wedges()["a.glb"][:99], "error", "cut.glb: it is cut short"),
             "short.gltf": (buffer("short.bin"), "error", "buffer 0 is cut short"),
             "packed.gltf": (gltf(extensionsRequired=["KHR_texture_basisu"])[0], "error", "export it with"),
             "wide.obj": (OBJ.encode("utf-16-be"), "error", "wide.obj: it has no faces"),
             "junk.fbx": ("junk " * 99, "error", "junk.fbx: it is damaged"),
             "up.gltf": (buffer("../outside.bin"), "error", "outside.bin"),
             "absolute.gltf": (buffer(str(game.folder / "outside.bin")), "error", "outside.bin"),
             "picture.gltf": (gltf(images=[{"uri": "../outside.png"}])[0], "warning", "outside.png"),
             "up.obj": (OBJ.replace("paint", "../outside"), "warning", "outside.mtl")}
    run = game.play(scene="\n".join(f'<Model Source="{name}"/>' for name in cases), status=1,
                    files={name: content for name, (content, *_) in cases.items()})
    run.says(*((f"main.scene:{line}:" if severity == "error" else name, severity, words)
               for line, (name, (_, severity, words)) in enumerate(cases.items(), 1)))
