"""A model whose poses can be worked out by hand, and a way to play many small scripts in one run."""
import numpy

from gltf_writer import Gltf, channel, shift, square, turn

# Each bone's parent, and its offset from that.
BONES = {"Root": (None, (0, 0, 0)), "Arm": ("Root", (1, 0, 0)), "Hand": ("Arm", (1, 0, 0)),
         "Leg": ("Root", (0, -1, 0))}
PLAIN = {"game.xml": '<Game Antialiasing="Off"/>'}

HELPERS = """
local function step(seconds, count)
  lt.game.TimeScale = 60 * seconds
  for _ = 1, count or 1 do lt.wait() end
end
local function at(node, x, y, z)
  local place = node.WorldPosition
  if (place - lt.vec3(x, y, z or 0)):length() < 1e-3 then return end
  error(("expected %s %s %s, got %s"):format(x, y, z or 0, place), 2)
end
local function add(type, properties) return lt.scene:add(type, properties) end
local function listen(figure)
  figure:on("Cue", function(event) check.note(event.text) end)
  figure:on("ClipLooped", function(event) check.note("looped:" .. event.text) end)
  figure:on("ClipEnded", function(event) check.note("ended:" .. event.text) end)
  return figure
end
"""


def world_place(name, bones=BONES):
    parent, offset = bones[name]
    return numpy.add(offset, world_place(parent, bones) if parent else 0)


class Puppet(Gltf):
    """A file that has the bones, in the order given."""

    def __init__(self, bones=BONES):
        super().__init__()
        self.bones = bones
        self.index = {name: self.node(name=name, translation=offset) for name, (_, offset) in bones.items()}
        for name, (parent, _) in bones.items():
            if parent:
                self.hang(self.index[name], parent)
        self.accessor([0])  # a buffer cannot be empty

    def hang(self, node, bone):
        self.document["nodes"][self.index[bone]].setdefault("children", []).append(node)

    def patch(self, name, centre, weights, color=(1, 1, 1), **parts):
        """A unit square. `weights` has those of its four corners for each bone, or one for all."""
        rows = numpy.zeros((4, 4))
        rows[:, :len(weights)] = numpy.transpose([numpy.broadcast_to(each, 4) for each in weights.values()])
        joints = [list(self.bones).index(bone) for bone in weights] + [0] * (4 - len(weights))
        skin = self.skin(self.index.values(), [shift(*world_place(bone, self.bones)) for bone in self.bones])
        shape = square(1, centre, JOINTS_0=[joints] * 4, WEIGHTS_0=rows, material=self.material((*color, 1)),
                       **parts)
        mesh = self.mesh(shape, target_names=["Rise"] if "targets" in parts else None)
        return self.node(name=name, skin=skin, mesh=mesh)

    def add_clips(self):
        root, arm, leg = (self.index[name] for name in ("Root", "Arm", "Leg"))
        self.animation("Slide", channel(root, "translation", {0: (0, 0, 0), 1: (1, 0, 0)}))
        self.animation("High", channel(root, "translation", {0: (0, 4, 0), 1: (0, 4, 0)}))
        self.animation("Near", channel(root, "translation", {0: (0, 0, 4), 1: (0, 0, 4)}))
        self.animation("Wave", channel(arm, "rotation", {0: turn(0), 1: turn(90)}),
                       channel(leg, "translation", {0: (0, -1, 0), 1: (0, -3, 0)}))
        self.animation("Still", channel(root, "translation", {0: (0, 2, 0)}))
        return self


def puppet():
    """A square around the hand, which the morph target Rise lifts by 2."""
    file = Puppet().add_clips()
    skin = file.patch("Skin", (2, 0, 0), {"Hand": 1}, targets=[{"POSITION": [(0, 2, 0)] * 4}])
    file.animation("Swell", channel(skin, "weights", {0: 0, 1: 1}))
    return file


def perform(game, cases, scene="", files=None, lua="", **how):
    """Runs each piece of Lua in turn, as a task. `step(seconds, count)` lets frames of that length pass."""
    tasks = "".join(f'\nrun("{name}", function() {code}\nend)' for name, code in cases.items())
    run = game.play(scene=scene, files=PLAIN | (files or {}), lua=HELPERS + lua, enter=f"""
        local function run(name, case)
          local is_sound, fault = pcall(case)
          if not is_sound then print(name .. ": " .. tostring(fault)) end
          for _, child in ipairs(lt.scene:children()) do
            if child.Name == "" then child:destroy() end
          end
          pcall(check.heard, "")
        end
        lt.spawn(function() lt.wait() {tasks}
          print("done")
          lt.quit()
        end)""", **{"frames": 5000, "size": (32, 32)} | how)
    assert run.printed == ["done"], run.stdout
    return run
