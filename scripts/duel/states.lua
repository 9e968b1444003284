-- What a fighter does. A state keeps no data of its own, so any number of fighters can be in it.
local lt = require "leitai"

---The Roll of each joint, and the height of the hips.
---@alias Pose table<string, number>
---@alias Routine fun(fighter: Fighter, machine: lt.Machine)

local BOW = { Chest = -35, RightArm = 45, LeftArm = 45 }
local GUARD = { hips = 0.8, Chest = -6, RightArm = 50, LeftArm = 105, RightLeg = -24, LeftLeg = 24 }
local STRIDE = { hips = 0.9, Chest = -12, RightArm = 70, LeftArm = 90, RightLeg = 6, LeftLeg = -6 }
local WIND_UP = { hips = 0.78, Chest = 14, RightArm = -50, LeftArm = 80, RightLeg = -32, LeftLeg = 22 }
local PUNCH = { hips = 0.72, Chest = -26, RightArm = 118, LeftArm = -35, RightLeg = -42, LeftLeg = 32 }
local KICK = { hips = 1.05, Body = 28, RightArm = -60, LeftArm = 50, RightLeg = 78, LeftLeg = -38 }
local REEL = { hips = 0.82, Body = 14, Chest = 22, RightArm = 40, LeftArm = 70, RightLeg = -22, LeftLeg = 16 }
local FLAT = { hips = 0.3, Body = 88, RightArm = 160, LeftArm = 25, RightLeg = 14 }
local CHEER = { Chest = 10, RightArm = 110, LeftArm = 140, RightLeg = -10, LeftLeg = 10 }
local REACH, NEAREST = 1.5, 1.3

---@type table<string, lt.MachineState>
local states = {}

states.Always = {
  ---@type fun(fighter: Fighter, name: string, damage: integer, machine: lt.Machine)
  message = function(fighter, name, damage, machine)
    if name == "begin" then machine:change("Guard") end
    if name == "won" then machine:change("Cheer") end
    if name == "hit" then
      fighter:lose(damage)
      machine:change(fighter.health > 0 and "Reel" or "Down")
    end
  end,
}

states.Bow = {
  ---@type Routine
  run = function(fighter)
    lt.wait(fighter:take(BOW, 0.5))
    fighter:take(GUARD, 0.3)
  end,
}

states.Guard = {
  ---@type Routine
  run = function(fighter, machine)
    fighter:take(GUARD, 0.2)
    lt.wait(0.1 + 0.5 * math.random())
    if fighter.rival.health == 0 then return end
    machine:change(fighter:distance() > REACH and "Advance" or math.random(3) == 1 and "Kick" or "Punch")
  end,
}

states.Advance = {
  ---@type Routine
  run = function(fighter, machine)
    fighter:take(STRIDE, 0.15)
    -- Half of the room at most, since the rival may be coming too.
    lt.wait(fighter:step(math.min((fighter:distance() - NEAREST) / 2, 0.9), 0.2))
    machine:change("Guard")
  end,
}

---A blow that lands first cancels this `run`, and so this blow.
---@param pose Pose
---@param wind_up_seconds number
---@param damage integer
---@return lt.MachineState
local function attack(pose, wind_up_seconds, damage)
  return {
    ---@type Routine
    run = function(fighter, machine)
      lt.wait(fighter:take(WIND_UP, wind_up_seconds))
      lt.wait(fighter:take(pose, 0.1))
      if fighter:distance() <= REACH then fighter.rival.machine:send("hit", damage + math.random(6)) end
      lt.wait(0.2)
      machine:change("Guard")
    end,
  }
end
states.Punch, states.Kick = attack(PUNCH, 0.15, 10), attack(KICK, 0.28, 20)

states.Reel = {
  ---@type Routine
  run = function(fighter, machine)
    fighter:take(REEL, 0.12)
    lt.wait(fighter:step(-0.5, 0.3))
    machine:change("Guard")
  end,
}

states.Down = {
  ---@type Routine
  enter = function(fighter)
    fighter:take(FLAT, 0.6)
    fighter:step(-1, 0.6)
  end,
  message = function() return true end,
}

states.Cheer = {
  ---@type Routine
  run = function(fighter)
    lt.wait(fighter:take(CHEER, 0.3))
    lt.tween(fighter.object:find("Body"), { Y = 1.1 }, 0.22, { ease = "OutQuad", loops = 6, yoyo = true })
  end,
}

return states
