"""The texts of small COLLADA and Ogre models. Triangles are given as [triangle, corner, axis]."""
import numpy


def words(numbers):
    return " ".join(map(str, numpy.ravel(numbers)))


def collada(up_axis, triangles, colors):
    """A node, a geometry and a material for each triangle."""
    effects = materials = geometries = nodes = ""
    for n, (corners, color) in enumerate(zip(triangles, colors)):
        effects += f"""<effect id="effect{n}"><profile_COMMON><technique sid="common"><lambert>
            <diffuse><color>{words(color)} 1</color></diffuse>
          </lambert></technique></profile_COMMON></effect>"""
        materials += f'<material id="material{n}"><instance_effect url="#effect{n}"/></material>'
        geometries += f"""<geometry id="geometry{n}"><mesh>
            <source id="source{n}"><float_array id="array{n}" count="9">{words(corners)}</float_array>
              <technique_common><accessor source="#array{n}" count="3" stride="3">
                <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
              </accessor></technique_common></source>
            <vertices id="vertices{n}"><input semantic="POSITION" source="#source{n}"/></vertices>
            <triangles count="1" material="paint">
              <input semantic="VERTEX" source="#vertices{n}" offset="0"/><p>0 1 2</p></triangles>
          </mesh></geometry>"""
        nodes += f"""<node id="node{n}"><instance_geometry url="#geometry{n}"><bind_material>
            <technique_common><instance_material symbol="paint" target="#material{n}"/></technique_common>
          </bind_material></instance_geometry></node>"""
    return f"""<?xml version="1.0" encoding="utf-8"?>
        <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
          <asset><created>2020-01-01T00:00:00</created><modified>2020-01-01T00:00:00</modified>
            <unit name="meter" meter="1"/><up_axis>{up_axis}</up_axis></asset>
          <library_effects>{effects}</library_effects>
          <library_materials>{materials}</library_materials>
          <library_geometries>{geometries}</library_geometries>
          <library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
          <scene><instance_visual_scene url="#scene"/></scene>
        </COLLADA>"""


def xyz(tag, vector):
    return '<{} x="{}" y="{}" z="{}"/>'.format(tag, *vector)


def ogre_turn(tag, degrees, axis):
    return f'<{tag} angle="{numpy.radians(degrees)}">{xyz("axis", axis)}</{tag}>'


def ogre_mesh(triangles, material, skeleton):
    """Triangle n follows bone n."""
    corners = numpy.reshape(triangles, (-1, 3))
    faces = "".join(f'<face v1="{n}" v2="{n + 1}" v3="{n + 2}"/>' for n in range(0, len(corners), 3))
    vertices = "".join(f'<vertex>{xyz("position", corner)}{xyz("normal", (0, 0, 1))}</vertex>'
                       for corner in corners)
    assignments = "".join(f'<vertexboneassignment vertexindex="{n}" boneindex="{n // 3}" weight="1"/>'
                          for n in range(len(corners)))
    return f"""<mesh><submeshes>
          <submesh material="{material}" usesharedvertices="false" operationtype="triangle_list">
            <faces count="{len(triangles)}">{faces}</faces>
            <geometry vertexcount="{len(corners)}">
              <vertexbuffer positions="true" normals="true">{vertices}</vertexbuffer></geometry>
            <boneassignments>{assignments}</boneassignments>
          </submesh>
        </submeshes><skeletonlink name="{skeleton}"/></mesh>"""


def ogre_skeleton(bones, clip, keys):
    """`bones` is a chain: for each name, (position, degrees, axis). The clip moves the last bone, and `keys`
    gives (translation, degrees, axis) for each time."""
    names = list(bones)
    poses = "".join(f'<bone id="{n}" name="{name}">{xyz("position", position)}{ogre_turn("rotation", *turn)}'
                    '</bone>' for n, (name, (position, *turn)) in enumerate(bones.items()))
    parents = "".join(f'<boneparent bone="{child}" parent="{parent}"/>'
                      for parent, child in zip(names, names[1:]))
    frames = "".join(f'<keyframe time="{time}">{xyz("translate", offset)}{ogre_turn("rotate", *turn)}'
                     '</keyframe>' for time, (offset, *turn) in keys.items())
    return f"""<skeleton><bones>{poses}</bones><bonehierarchy>{parents}</bonehierarchy>
        <animations><animation name="{clip}" length="{max(keys)}"><tracks>
          <track bone="{names[-1]}"><keyframes>{frames}</keyframes></track>
        </tracks></animation></animations></skeleton>"""


def max_fbx(triangle, texture):
    """A triangle in inches with Z up and a physical material, as 3ds Max writes it."""
    settings = {"UpAxis": 2, "UpAxisSign": 1, "FrontAxis": 1, "FrontAxisSign": -1, "CoordAxis": 0,
                "CoordAxisSign": 1}
    axes = "\n".join(f'P: "{name}", "int", "Integer", "",{value}' for name, value in settings.items())
    return f"""; FBX 7.4.0 project file
        FBXHeaderExtension: {{
          FBXVersion: 7400
        }}
        GlobalSettings: {{
          Properties70: {{
            {axes}
            P: "UnitScaleFactor", "double", "Number", "",2.54
          }}
        }}
        Objects: {{
          Geometry: 1, "Geometry::", "Mesh" {{
            Vertices: *9 {{
              a: {words(triangle).replace(" ", ",")}
            }}
            PolygonVertexIndex: *3 {{
              a: 0,1,-3
            }}
            LayerElementMaterial: 0 {{
              MappingInformationType: "AllSame"
              ReferenceInformationType: "IndexToDirect"
              Materials: *1 {{
                a: 0
              }}
            }}
            Layer: 0 {{
              LayerElement: {{
                Type: "LayerElementMaterial"
                TypedIndex: 0
              }}
            }}
          }}
          Model: 2, "Model::Sail", "Mesh" {{
            Version: 232
          }}
          Material: 3, "Material::Cloth", "" {{
            ShadingModel: "unknown"
          }}
          Texture: 4, "Texture::Weave", "" {{
            RelativeFilename: "{texture}"
          }}
        }}
        Connections: {{
          C: "OO",2,0
          C: "OO",1,2
          C: "OO",3,2
          C: "OP",4,3, "3dsMax|Parameters|base_color_map"
        }}
        """
