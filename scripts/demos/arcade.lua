-- What the demos share: a title screen, a score, lives, and an ending.
local lt = require "leitai"

local tr = lt.translate

---@class Arcade
---@field state "title"|"playing"|"won"|"lost"
---@field name string # Of its scene, and of the save that has its best score.
---@field score integer
---@field best integer
---@field lives integer
---@field hearts string
---@field headline string
---@field hint string
---@field offer string
---@field is_ready boolean # Whether the keys and the gamepad press the button.
local arcade = {}

---@param look { name: string, title: string, hint: string, music: string }
---@param is_replay boolean?
function arcade:open(look, is_replay)
  self.name, self.headline, self.hint, self.offer = look.name, look.title, look.hint, tr("开始")
  self.state, self.score = is_replay and "playing" or "title", 0
  self.best = (lt.save.read(look.name) or {}).best or 0
  self.lives, self.hearts, self.is_ready = 3, ("♥"):rep(3), not is_replay
  lt.sound.music(look.music, { volume = 0.6 })
end

function arcade:start()
  self.is_ready = false
  if self.state == "title" then self.state = "playing" else lt.scenes.switch(self.name .. ".scene", true) end
end

---@param has_won boolean
function arcade:finish(has_won)
  if self.state ~= "playing" then return end
  self.state = has_won and "won" or "lost"
  self.headline, self.offer = has_won and tr("胜利") or tr("失败"), tr("再来一局")
  lt.sound.play(has_won and "win.wav" or "lose.wav")
  lt.after(1, function() self.is_ready = true end) -- so that one jump too many does not skip the ending
  self.best = math.max(self.best, self.score)
  lt.save.write(self.name, { best = self.best })
end

---@param points integer
function arcade:award(points)
  self.score = self.score + points
end

function arcade:lose_life()
  self.lives = self.lives - 1
  self.hearts = ("♥"):rep(self.lives)
  lt.find("Eye"):shake(8)
  if self.lives == 0 then arcade.finish(self, false) else lt.sound.play("hurt.wav") end
end

return arcade
