"""Makes glTF 2.0 files for tests.

    file = Gltf()
    red = file.material(color=(1, 0, 0, 1), doubleSided=True)
    door = file.node(name="Door", mesh=file.mesh(square(material=red)))
    file.animation("Open", channel(door, "rotation", {0: turn(0), 1: turn(90, axis=(0, 1, 0))}))
    game.play(scene='<Model Source="door.glb"/>', files=file.files("door.glb"))

Methods give the index of what they add. Further keyword arguments go into its JSON as they are.
"""
import io
import json
import struct
from base64 import b64encode
from pathlib import PurePosixPath
from urllib.parse import quote

import numpy
from PIL import Image

COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125,
                   "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
STRIP, FAN = 5, 6
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
SQUARE_UVS = numpy.array([(0, 1), (1, 1), (1, 0), (0, 0)])


def turn(degrees, axis=(0, 0, 1)):
    """The quaternion, around an axis of length 1."""
    half = numpy.radians(degrees) / 2
    return numpy.append(numpy.sin(half) * numpy.array(axis), numpy.cos(half))


def shift(x=0, y=0, z=0):
    """The matrix of a translation."""
    matrix = numpy.identity(4)
    matrix[:3, 3] = x, y, z
    return matrix


def normalised(values, kind):
    """Fractions as integers of a kind such as "uint8", which is then how the file stores them."""
    return numpy.round(numpy.multiply(values, numpy.iinfo(kind).max)).astype(kind)


def primitive(positions, **parts):
    """Takes attributes by their upper-case names, and `indices`, `material`, `mode` and `targets`, a list
    such as [{"POSITION": offsets}]. Data is a list, an array, or the index of an accessor. None omits."""
    return {"POSITION": positions} | parts


def square(size=1, centre=(0, 0, 0), **parts):
    """A primitive that faces +Z and shows a texture upright. It runs anticlockwise from the bottom left."""
    positions = numpy.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * size / 2 + centre
    return primitive(positions, NORMAL=[(0, 0, 1)] * 4, TEXCOORD_0=SQUARE_UVS,
                     indices=[0, 1, 2, 0, 2, 3]) | parts


def channel(node, path, keys, interpolation="LINEAR"):
    """`keys` gives the value at each time; for CUBICSPLINE, (in-tangent, value, out-tangent)."""
    return node, path, keys, interpolation


def given(fields):
    return {name: value for name, value in fields.items() if value is not None}


def data_uri(content, media_type):
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def padded(content, filler=b"\0"):
    return content + filler * (-len(content) % 4)


class Gltf:
    def __init__(self):
        self.document = {"asset": {"version": "2.0"}}
        self.binary = b""
        self.side_files = {}

    def add(self, collection, /, **fields):
        entries = self.document.setdefault(collection, [])
        entries.append(given(fields))
        return len(entries) - 1

    def view(self, content, **fields):
        offset = len(self.binary)
        self.binary += padded(content)
        return self.add("bufferViews", buffer=0, byteOffset=offset, byteLength=len(content), **fields)

    def accessor(self, values, kind="float32", normalized=True, stride=None, sparse=False):
        """An array of a type that glTF has keeps it; all else becomes `kind`. `stride` is in bytes. `sparse`
        stores only the rows that are not zero."""
        values = numpy.asarray(values)
        rows = values.astype(values.dtype if values.dtype.name in COMPONENT_TYPES else kind, order="C")
        rows = rows.reshape(len(rows), -1)
        if sparse:
            changed = numpy.flatnonzero(rows.any(axis=1)).astype("uint32")
            indices = {"bufferView": self.view(changed.tobytes()), "componentType": COMPONENT_TYPES["uint32"]}
            place = {"sparse": {"count": len(changed), "indices": indices,
                                "values": {"bufferView": self.view(rows[changed].tobytes())}}}
        else:
            gap = stride - rows[0].nbytes if stride else 0
            spaced = numpy.pad(rows.view("uint8"), [(0, 0), (0, gap)], constant_values=0x55)
            place = {"bufferView": self.view(spaced.tobytes(), byteStride=stride)}
        return self.add("accessors", **place, componentType=COMPONENT_TYPES[rows.dtype.name],
                        normalized=normalized and rows.dtype.kind != "f" or None, count=len(rows),
                        type=TYPES[rows.shape[1]], min=rows.min(axis=0), max=rows.max(axis=0))

    def attribute(self, name, values):
        if isinstance(values, int):
            return values
        if name.startswith("JOINTS_"):
            return self.accessor(values, "uint16", normalized=False)
        # Each vertex must start on a multiple of 4 bytes.
        row = numpy.asarray(values)[0].tobytes()
        return self.accessor(values, stride=len(padded(row)) if len(row) % 4 else None)

    def texture(self, pixels, uri=None, format="png", **sampler):
        """Puts the array of pixels in the buffer, or in the file `uri`, or with "data:" in a data URI.
        `sampler` is wrapS and the like. Gives a material's reference to it, which can be extended:
        `texture | {"texCoord": 1}`."""
        stream, media_type = io.BytesIO(), f"image/{format}"
        Image.fromarray(numpy.asarray(pixels).astype("uint8")).save(stream, format)
        if uri == "data:":
            image = self.add("images", uri=data_uri(stream.getvalue(), media_type))
        elif uri:
            self.side_files[uri] = stream.getvalue()
            image = self.add("images", uri=quote(uri))
        else:
            image = self.add("images", bufferView=self.view(stream.getvalue()), mimeType=media_type)
        return {"index": self.add("textures", source=image,
                                  sampler=self.add("samplers", **sampler) if sampler else None)}

    def material(self, color=None, texture=None, metallic=0, roughness=1, **fields):
        """`color` is linear, with alpha. Unlike glTF's default, the surface is no metal."""
        surface = {"baseColorFactor": color, "baseColorTexture": texture, "metallicFactor": metallic,
                   "roughnessFactor": roughness}
        return self.add("materials", pbrMetallicRoughness=given(surface), **fields)

    def stored_primitive(self, parts):
        def stored(attributes):
            return {name: self.attribute(name, values) for name, values in attributes.items()
                    if name.isupper()}

        fields = {name: value for name, value in parts.items() if not name.isupper()}
        if not isinstance(parts.get("indices", 0), int):
            indices = numpy.ravel(parts["indices"])
            kind = "uint16" if indices.max() < 0xffff else "uint32"
            fields["indices"] = self.accessor(indices, kind, normalized=False)
        if "targets" in parts:
            fields["targets"] = [stored(target) for target in parts["targets"]]
        return {"attributes": stored(parts)} | fields

    def mesh(self, *primitives, target_names=None, **fields):
        extras = {"extras": {"targetNames": target_names}} if target_names else {}
        return self.add("meshes", primitives=[self.stored_primitive(given(parts)) for parts in primitives],
                        **extras, **fields)

    def node(self, *children, matrix=None, **fields):
        """`matrix` is 4 by 4, as in mathematics. A node that is nobody's child is at the scene's top."""
        return self.add("nodes", children=children or None,
                        matrix=None if matrix is None else numpy.ravel(matrix, "F"), **fields)

    def skin(self, joints, bind_matrices=None, **fields):
        """Takes each joint's world matrix in the binding pose, and stores the inverses."""
        if bind_matrices is not None:
            fields["inverseBindMatrices"] = self.accessor(numpy.linalg.inv(bind_matrices).swapaxes(1, 2))
        return self.add("skins", joints=list(joints), **fields)

    def animation(self, name, *channels):
        samplers, targets = [], []
        for node, path, keys, interpolation in channels:
            width = {"weights": 1, "rotation": 4}.get(path, 3)
            targets.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": self.accessor(list(keys)), "interpolation": interpolation,
                             "output": self.accessor(numpy.reshape(list(keys.values()), (-1, width)))})
        return self.add("animations", name=name, samplers=samplers, channels=targets)

    def text(self, buffer_uri):
        extensions = set()

        def note_extensions(fields):
            extensions.update(fields.get("extensions", ()))
            return fields

        nodes = self.document.get("nodes", [])
        children = {child for node in nodes for child in node.get("children", ())}
        whole = {"scene": 0, "scenes": [{"nodes": sorted(set(range(len(nodes))) - children)}],
                 "buffers": [given({"byteLength": len(self.binary), "uri": buffer_uri})]} | self.document
        whole = json.loads(json.dumps(whole, default=lambda array: array.tolist()),
                           object_hook=note_extensions)
        return json.dumps(given({"extensionsUsed": sorted(extensions) or None}) | whole, indent=1).encode()

    def files(self, name, buffer=None):
        """The .glb or .gltf and the files beside it, as `Game.write` takes them. `buffer` names a file for
        the binary data of a .gltf, which is otherwise a data URI."""
        beside = self.side_files | ({buffer: self.binary} if buffer else {})
        if name.endswith(".glb"):
            chunks = b"".join(struct.pack("<I4s", len(chunk), kind) + chunk for kind, chunk in
                              [(b"JSON", padded(self.text(None), b" ")), (b"BIN", self.binary)])
            content = struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
        else:
            uri = quote(buffer) if buffer else data_uri(self.binary, "application/octet-stream")
            content = self.text(uri)
        folder = PurePosixPath(name).parent
        return {name: content} | {str(folder / path): each for path, each in beside.items()}
