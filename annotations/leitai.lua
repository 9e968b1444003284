---@meta leitai
-- The scripting interface, for lua-language-server. The classes and their properties are in classes.lua.

---Cannot be changed.
---@class lt.Vec2Value
---@field x number
---@field y number
---@operator add(lt.Vec2Like): lt.Vec2Value
---@operator sub(lt.Vec2Like): lt.Vec2Value
---@operator mul(lt.Vec2Like|number): lt.Vec2Value
---@operator div(lt.Vec2Like|number): lt.Vec2Value
---@operator unm: lt.Vec2Value
---@field length fun(self: lt.Vec2Value): number
---@field length_squared fun(self: lt.Vec2Value): number
---@field distance fun(self: lt.Vec2Value, other: lt.Vec2Like): number
---@field dot fun(self: lt.Vec2Value, other: lt.Vec2Like): number
---@field cross fun(self: lt.Vec2Value, other: lt.Vec2Like): number
---@field angle_to fun(self: lt.Vec2Value, other: lt.Vec2Like): number
---@field normalized fun(self: lt.Vec2Value): lt.Vec2Value
---@field limited fun(self: lt.Vec2Value, length: number): lt.Vec2Value
---@field lerp fun(self: lt.Vec2Value, to: lt.Vec2Like, share: number): lt.Vec2Value
---@field towards fun(self: lt.Vec2Value, to: lt.Vec2Like, distance: number): lt.Vec2Value
---@field projected fun(self: lt.Vec2Value, onto: lt.Vec2Like): lt.Vec2Value
---@field reflected fun(self: lt.Vec2Value, normal: lt.Vec2Like): lt.Vec2Value
---@field unpack fun(self: lt.Vec2Value): number, number
---@field angle fun(self: lt.Vec2Value): number
---@field rotated fun(self: lt.Vec2Value, degrees: number): lt.Vec2Value

---@alias lt.Vec2Like lt.Vec2Value|number[]|{ x: number, y: number }

---Cannot be changed.
---@class lt.Vec3Value
---@field x number
---@field y number
---@field z number
---@operator add(lt.Vec3Like): lt.Vec3Value
---@operator sub(lt.Vec3Like): lt.Vec3Value
---@operator mul(lt.Vec3Like|number): lt.Vec3Value
---@operator div(lt.Vec3Like|number): lt.Vec3Value
---@operator unm: lt.Vec3Value
---@field length fun(self: lt.Vec3Value): number
---@field length_squared fun(self: lt.Vec3Value): number
---@field distance fun(self: lt.Vec3Value, other: lt.Vec3Like): number
---@field dot fun(self: lt.Vec3Value, other: lt.Vec3Like): number
---@field cross fun(self: lt.Vec3Value, other: lt.Vec3Like): lt.Vec3Value
---@field angle_to fun(self: lt.Vec3Value, other: lt.Vec3Like): number
---@field normalized fun(self: lt.Vec3Value): lt.Vec3Value
---@field limited fun(self: lt.Vec3Value, length: number): lt.Vec3Value
---@field lerp fun(self: lt.Vec3Value, to: lt.Vec3Like, share: number): lt.Vec3Value
---@field towards fun(self: lt.Vec3Value, to: lt.Vec3Like, distance: number): lt.Vec3Value
---@field projected fun(self: lt.Vec3Value, onto: lt.Vec3Like): lt.Vec3Value
---@field reflected fun(self: lt.Vec3Value, normal: lt.Vec3Like): lt.Vec3Value
---@field unpack fun(self: lt.Vec3Value): number, number, number

---@alias lt.Vec3Like lt.Vec3Value|number[]|{ x: number, y: number, z: number }

---A turn. Cannot be changed.
---@class lt.Quat
---@field x number
---@field y number
---@field z number
---@field w number
---@operator mul(lt.Quat): lt.Quat
---@operator mul(lt.Vec3Like): lt.Vec3Value
---@field inverse fun(self: lt.Quat): lt.Quat
---@field euler fun(self: lt.Quat): lt.Vec3Value
---@field axis_angle fun(self: lt.Quat): lt.Vec3Value, number
---@field angle_to fun(self: lt.Quat, other: lt.Quat): number
---@field slerp fun(self: lt.Quat, to: lt.Quat, share: number): lt.Quat
---@field towards fun(self: lt.Quat, to: lt.Quat, degrees: number): lt.Quat
---@field unpack fun(self: lt.Quat): number, number, number, number

---@class lt.EdgesValue
---@field left number
---@field top number
---@field right number
---@field bottom number

---@class lt.PlaneValue
---@field a number
---@field b number
---@field c number
---@field d number

---sRGB, from 0 to 1.
---@class lt.ColorValue
---@field r number
---@field g number
---@field b number
---@field a? number

---@class lt.RectangleValue
---@field x number
---@field y number
---@field width number
---@field height number

-- Reading a property gives the first form, which cannot be changed. Assigning takes any of them.
---@alias lt.Vec2 lt.Vec2Like|string
---@alias lt.Vec3 lt.Vec3Like|string
---@alias lt.Edges lt.EdgesValue|number[]|number|string
---@alias lt.Plane lt.PlaneValue|number[]|string
---@alias lt.Color lt.ColorValue|number[]|string
---@alias lt.Rectangle lt.RectangleValue|number[]|string

---Read as a number, but also assigned as text such as "50%". A union would make arithmetic on it a warning.
---@alias lt.Length any

---What a handler is given. Beyond `name` and `target`, the reference lists the fields of each event.
---@class lt.Event
---@field name lt.EventName
---@field target lt.Any # The object that it happened to.
---@field x number # The mouse, in logical pixels of the window.
---@field y number
---@field dx number # How far the mouse or its wheel moved.
---@field dy number
---@field button lt.MouseButton
---@field key lt.Key
---@field action string
---@field repeats boolean # Whether the key was already held.
---@field text string # The character that was typed, the line that was entered, or a clip or cue.
---@field other lt.Any # The other widget of a drag and drop.
---@field position lt.Vec2Value # Where a 2D body has touched `other`.
---@field normal lt.Vec2Value # Away from `other`, at that place.
---@field item any # Of the repeated row that `target` lies in.
---@field index integer # Of that item, from 1.
---@field dt number # The frame's seconds.
local Event = {}

---Keeps the event from bubbling further. A key, a character or the wheel then also does nothing else.
function Event:stop() end

---A function, or the name of one in the nearest script that has it.
---@alias lt.Handler string|fun(event: lt.Event)

---What every object can do.
---@class lt.Methods
local Methods = {}

---The descendant with that name, or a path such as "Slot/Icon". Nil if there is none; an error if several.
---@param path string
---@return lt.Any
---@nodiscard
function Methods:find(path) end

---Adds a handler after those that the event has, and returns it.
---@param event lt.EventName
---@param handler lt.Handler
---@return lt.Handler
function Methods:on(event, handler) end

---Removes that handler or, given none, all of the event's.
---@param event lt.EventName
---@param handler? lt.Handler
function Methods:off(event, handler) end

---Makes a new last child.
---@param class lt.ClassName
---@param properties? lt.Properties
---@return lt.Any
function Methods:add(class, properties) end

---Ends the object and its descendants at once.
function Methods:destroy() end

---False once it is destroyed, when any other use is an error.
---@return boolean
---@nodiscard
function Methods:exists() end

---@return lt.Any?
---@nodiscard
function Methods:parent() end

---A new list, without the parts that the engine made.
---@return lt.Any[]
---@nodiscard
function Methods:children() end

---The item and the index of the repeated row that it is, or lies in. Nothing if there is none.
---@return any item
---@return integer? index
---@nodiscard
function Methods:item() end

---The `self` of the object's own script, or nil if it has none.
---@return any
---@nodiscard
function Methods:script() end

---A fixed list of objects; `#group` counts them.
---@class lt.Group
---@operator len: integer
local Group = {}

---Gives the property of each member the value at the member's place in `values`.
---@param property string
---@param values any[]
function Group:set(property, values) end

---@class lt.PlayOptions
---@field hold? boolean # Keeps the last pose.
---@field loop? boolean
---@field speed? number # Multiplies Speed.
---@field fade? number # Seconds, in place of Fade.
---@field time? number # Where it starts, in seconds.

---@class lt.Playing
---@field is_done fun(self: lt.Playing): boolean # Whether it has ended, or given way to another clip.

---@alias lt.Play fun(self: lt.Object, clip: string|integer, options?: lt.PlayOptions): lt.Playing

---@class lt.Figure
---@field play lt.Play # Plays a clip once, and goes back to the one that last looped.
---@field clips fun(self: lt.Figure): { name: string, duration: number }[]
---@field bones fun(self: lt.Figure): string[]
---@field bone fun(self: lt.Figure, name: string): lt.Bone # Finds or makes the child that stands for it.
---@field morph fun(self: lt.Figure, name: string|integer): lt.Morph # Likewise.

---@class lt.AnimationLayer
---@field play lt.Play # Plays a clip once, and fades out.

---@class lt.Avatar
---@field part fun(self: lt.Avatar, slot: string): lt.Part # Finds or makes the child that stands for it.

---@alias lt.Conversion fun(self: any, x: number|lt.Vec3Like, y?: number, z?: number): number, number, number

---@class lt.Camera
---@field project lt.Conversion # From the world to logical pixels of the window, and a depth from 0 to 1.
---@field unproject lt.Conversion # The way back.

---@class lt.SpriteColumns
---@field X? number[]
---@field Y? number[]
---@field Frame? integer[]
---@field Roll? number[] # Degrees anticlockwise.
---@field Scale? number[]
---@field Opacity? number[]
---@field Color? (integer|lt.Color)[] # A number is 0xrrggbb.

---@class lt.SpriteBatch
---Copies a value for each sprite from each array. There are `count` sprites, or as many as the arrays hold.
---@field set fun(self: any, columns: lt.SpriteColumns, count?: integer)

---@class lt.Terrain
---The height and normal of the ground at that place of the world. Nil past its edge.
---@field height_at fun(self: any, x: number, z: number): number?, lt.Vec3Value?

---@class lt.Character
---@field jump fun(self: any, height?: number): boolean # So many units high, or 1. False in the air.
---@field ground fun(self: any): lt.Any?, lt.Vec3Value? # What it stands on, and the normal there.

---@class lt.Trigger
---@field inside fun(self: any): lt.Any[] # What has entered it, and not left.

---Plain numbers, three for each point, or a vector for each.
---@alias lt.PointList (number|lt.Vec3)[]
---Plain numbers, four for each colour, or a colour for each.
---@alias lt.ColorList (number|lt.Color)[]

---@class lt.Lines
---Replaces its points. `Color` multiplies the colours.
---@field set_points fun(self: any, points: lt.PointList, colors?: lt.ColorList)

---@class lt.Geometry
---@field positions? lt.PointList
---@field normals? lt.PointList # Without them, they follow from the triangles.
---@field uvs? (number|lt.Vec2)[]
---@field colors? lt.ColorList
---@field indices? integer[] # Three for each triangle, from 1. Without them, each three positions make one.

---@class lt.CustomMesh
---Replaces the whole geometry. It needs `positions`.
---@field set_geometry fun(self: any, geometry: lt.Geometry)
---Replaces the lists that are given, and keeps the rest and the number of vertices.
---@field update_geometry fun(self: any, geometry: lt.Geometry)
---Makes it show that one's geometry, whichever of them changes it later.
---@field share_geometry fun(self: any, other: lt.CustomMesh)

---@class lt.Collider2D
---@field inside fun(self: any): lt.Any[] # The colliders that it overlaps and notices.

---@class lt.Body2D
---Slides it at once. Gives the first node in the way, the normal there, and the place of the touch.
---@field move fun(self: any, dx: number, dy: number): lt.Any?, lt.Vec2Value?, lt.Vec2Value?
---@field jump fun(self: any, height: number): boolean # So many pixels high. False in the air.
---@field ground fun(self: any): lt.Any?, lt.Vec2Value? # What it stands on, and the normal there.

---What lies at a place of the 2D world. `groups` has names with spaces between.
---@class lt.MapObject
---@field id integer
---@field name string
---@field class string
---@field layer string
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile"
---@field x number # Of its middle, in the world.
---@field y number
---@field width number
---@field height number
---@field rotation number # Anticlockwise, in degrees.
---@field visible boolean
---@field properties table<string, any>
---@field points? lt.Vec2Value[] # In the world.
---@field text? string
---@field tile? integer
---@field flips? string

---@class lt.MapTile
---@field id integer
---@field flips string # Any of the letters x, y and d.
---@field class string
---@field tileset string
---@field layer string
---@field column integer
---@field row integer
---@field x number # Of its cell's middle, in the world.
---@field y number
---@field solid boolean
---@field properties table<string, any>

---@class lt.MapLayer
---@field name string
---@field class string
---@field kind "tiles"|"objects"|"image"|"group"
---@field group? string
---@field visible boolean
---@field opacity number
---@field properties table<string, any>

---@class lt.TileMap
---@field properties fun(self: any): table<string, any>
---@field layers fun(self: any): lt.MapLayer[] # From the back.
---@field layer fun(self: any, name: string): lt.MapLayer
---@field set_layer fun(self: any, name: string, look: { visible?: boolean, opacity?: number, tint?: any })
---@field objects fun(self: any, class_or_layer?: string): lt.MapObject[]
---@field object fun(self: any, name_or_id: string|integer): lt.MapObject?
---@field show_object fun(self: any, name_or_id: string|integer, is_shown: boolean)
---@field tile_at fun(self: any, x: number, y: number, layer?: string): lt.MapTile?
---@field tiles fun(self: any, class_or_layer: string): lt.MapTile[]
---@field tile fun(self: any, layer: string, column: integer, row: integer): integer, string # Id and flips.
---@field set_tile fun(self: any, layer: string, column: integer, row: integer, id: integer, flips?: string)
---@field cell_at fun(self: any, x: number, y: number): integer, integer # The column and the row.
---@field cell_center fun(self: any, column: integer, row: integer): number, number

---@class lt.Hit
---@field node lt.Any
---@field position lt.Vec3Value
---@field normal lt.Vec3Value # Of the triangle, on the side of the ray.
---@field distance number
---@field part? string # The mesh's node in a model, or an avatar's slot.
---@field bone? string # The one that moves that place most.

---@class lt.Stats
---@field frames integer # Played so far.
---@field draw_calls integer # In the last frame.
---@field triangles integer # In the last frame.
---@field scene_passes integer # In the last frame.
---@field missing_glyphs integer
---@field atlas_bytes integer
---@field objects integer # That exist now.
---@field models integer # The files of models that are in memory.
---@field clips integer # Of those.
---@field allocations integer # By the engine's C code, since it started.

---@class lt.Memory
---@field c_bytes integer # From malloc, in the whole process.
---@field lua_bytes integer
---@field gl_objects integer # Textures, targets, buffers, meshes and programs.

---What a script returns. The engine calls those of its functions that it has.
---@class lt.Script
---@field object lt.Any # The node, widget or layout that it belongs to. A scene's script has none.
---@field enter? fun(self: any, argument: any) # Only a scene is given an argument.
---@field reenter? fun(self: any, argument: any) # Of a scene, once the one above it is popped.
---@field fixed_update? fun(self: any, dt: number)
---@field update? fun(self: any, dt: number)
---@field render? fun(self: any)
---@field exit? fun(self: any)

---Many owners may share one. With `states` and `start` it holds a machine, which runs while it is current.
---@class lt.MachineState
---@field enter? fun(owner: any, machine: lt.Machine)
---@field update? fun(owner: any, dt: number, machine: lt.Machine)
---@field render? fun(owner: any, machine: lt.Machine)
---@field exit? fun(owner: any, machine: lt.Machine)
---@field message? fun(owner: any, name: any, data: any, machine: lt.Machine): boolean? # True: handled.
---@field run? fun(owner: any, machine: lt.Machine) # A coroutine, which leaving the state cancels.
---@field states? table<any, lt.MachineState>
---@field start? any
---@field global? lt.MachineState|string

---@class lt.MachinePlan
---@field owner? any # The first argument of the states' functions.
---@field states table<any, lt.MachineState>
---@field start any # The name of the first state.
---@field global? lt.MachineState|string # It runs before the current state.

---@class lt.Machine
---@field current any # The name of its state; nil once it has stopped.
---@field previous any
---@field owner any
---@field child lt.Machine? # The machine that the current state holds.
---@field parent lt.Machine? # The machine whose state holds this one.
local Machine = {}

---Within `enter` or `exit`, it waits until the change that is under way is complete.
---@param name any
function Machine:change(name) end

---Changes to the previous state.
function Machine:revert() end

---Offers a message to the current state, and then to the global one.
---@param name any
---@param data? any
---@param delay? number # Seconds of game time.
---@return boolean is_handled # False for a delayed one.
function Machine:send(name, data, delay) end

---Leaves the current state, and enters no other.
function Machine:stop() end

---A timer, a tween, a task or a voice.
---@class lt.Job
local Job = {}

function Job:stop() end

---Whether it has finished, or has been stopped.
---@return boolean
---@nodiscard
function Job:is_done() end

---@class lt.TimerOptions
---@field real? boolean # Counts real time, which pause and the time scale do not touch.

---@alias lt.Easing
---| "Linear"
---| "InQuad"
---| "OutQuad"
---| "InOutQuad"
---| "InCubic"
---| "OutCubic"
---| "InOutCubic"
---| "InSine"
---| "OutSine"
---| "InOutSine"
---| "InExpo"
---| "OutExpo"
---| "InOutExpo"
---| "InBack"
---| "OutBack"
---| "InOutBack"
---| "InElastic"
---| "OutElastic"
---| "InOutElastic"
---| "InBounce"
---| "OutBounce"
---| "InOutBounce"

---@class lt.TweenOptions
---@field ease? lt.Easing
---@field delay? number # Seconds before it starts.
---@field loops? number # How often it runs; `math.huge` is for ever.
---@field yoyo? boolean # Every other loop runs backwards.
---@field real? boolean # Counts real time. By default, true for a widget.
---@field done? fun(object: lt.Any) # Called when it has reached its end.

---@class lt.TransitionOptions
---@field transition? "Cut"|"Fade"|"Wipe"|"Doors"
---@field seconds? number # Of covering and uncovering together; 0.6 by default.
---@field color? lt.Color

---@class lt
---@field args table<string, string?> # From --arg NAME=VALUE.
---@field game lt.Game
---@field scene lt.Scene
local lt = {}

---@param x number
---@param y number
---@return lt.Vec2Value
---@overload fun(from?: lt.Vec2Like): lt.Vec2Value
---@nodiscard
function lt.vec2(x, y) end

---@param x number
---@param y number
---@param z number
---@return lt.Vec3Value
---@overload fun(from?: lt.Vec3Like): lt.Vec3Value
---@nodiscard
function lt.vec3(x, y, z) end

---@class lt.QuatMaker
---@overload fun(rotation?: lt.Vec3|lt.Quat): lt.Quat
---@overload fun(pitch: number, yaw: number, roll: number): lt.Quat
---@overload fun(x: number, y: number, z: number, w: number): lt.Quat
lt.quat = {}

---@param axis lt.Vec3Like
---@param degrees number
---@return lt.Quat
---@nodiscard
function lt.quat.around(axis, degrees) end

---The shortest turn from one direction to the other.
---@param from lt.Vec3Like
---@param to lt.Vec3Like
---@return lt.Quat
---@nodiscard
function lt.quat.between(from, to) end

---The turn that points -Z that way.
---@param direction lt.Vec3Like
---@param up? lt.Vec3Like
---@return lt.Quat
---@nodiscard
function lt.quat.facing(direction, up) end

---Doubles each "[", so that a `Rich` label shows the value as it is.
---@param value any
---@return string
---@nodiscard
function lt.escape(value) end

---@class lt.TranslateOptions
---@field context? string # The entry's `msgctxt`.
---@field plural? string # The text for any count but 1, where there is no translation.
---@field count? number # Picks the plural form. By default, the first number among the placeholders.
---@field rich? boolean # Escapes the values, for a `Rich` label.

---The text in the game's language, with each `{name}` filled from `values`.
---@param text string
---@param values? table
---@param options? lt.TranslateOptions
---@return string
---@nodiscard
function lt.translate(text, values, options) end

---The tags of the game's languages, in order.
---@return string[]
---@nodiscard
function lt.languages() end

---Loads a layout in front of the others. It ends with the scene, or when it is destroyed.
---@param name string
---@return lt.QuickGUILayout
function lt.open_layout(name) end

---Shows an Ogre overlay, by its name in an .overlay file. It ends with the scene, or when it is destroyed.
---@param name string
---@return lt.Overlay
function lt.open_overlay(name) end

---The object with that name, or a path such as "Slot/Icon". Nil if there is none; an error if several.
---@param path string
---@return lt.Any
---@nodiscard
function lt.find(path) end

---Adds a handler for an event of `lt.game`, and returns it.
---@param event lt.EventName
---@param handler lt.Handler
---@return lt.Handler
function lt.on(event, handler) end

---Removes that handler of `lt.game` or, given none, all of the event's.
---@param event lt.EventName
---@param handler? lt.Handler
function lt.off(event, handler) end

---Ends the game once this frame is finished.
---@param status? integer # The exit status, 0 to 255.
function lt.quit(status) end

---The bytes of one of the game's files.
---@param name string
---@return string
---@nodiscard
function lt.read(name) end

---@param members lt.Object[]
---@return lt.Group
---@nodiscard
function lt.group(members) end

---Seconds of game time.
---@return number
---@nodiscard
function lt.time() end

---@return lt.Stats
---@nodiscard
function lt.stats() end

---@return lt.Memory
---@nodiscard
function lt.memory() end

---A state machine. It enters `start` at once.
---@param plan lt.MachinePlan
---@return lt.Machine
function lt.fsm(plan) end

---@param seconds number
---@param action fun(timer: lt.Job)
---@param options? lt.TimerOptions
---@return lt.Job
function lt.after(seconds, action, options) end

---@param seconds number
---@param action fun(timer: lt.Job)
---@param options? lt.TimerOptions
---@return lt.Job
function lt.every(seconds, action, options) end

---Runs `body` at once, as a coroutine that may call `lt.wait`.
---@param body function
---@param ... any # Its arguments.
---@return lt.Job
function lt.spawn(body, ...) end

---The node that is drawn at that point of the window, and where in the world it is hit. Nil if there is none.
---@param x number
---@param y number
---@return lt.Any? node
---@return number x
---@return number y
---@return number z
---@return string? part # The mesh's node in a model, or an avatar's slot.
---@nodiscard
function lt.pick(x, y) end

---The nearest hit along a ray.
---@param origin lt.Vec3Like
---@param direction lt.Vec3Like
---@param options? { distance?: number, ignore?: lt.Node }
---@return lt.Hit?
---@nodiscard
function lt.raycast(origin, direction, options) end

---The nodes that touch the sphere, lie within it or enclose it.
---@param center lt.Vec3Like
---@param radius number
---@param options? { ignore?: lt.Node }
---@return lt.Any[]
---@nodiscard
function lt.overlap_sphere(center, radius, options) end

---The nodes that touch the box, lie within it or enclose it.
---@param center lt.Vec3Like
---@param size lt.Vec3Like
---@param options? { ignore?: lt.Node, rotation?: lt.Vec3Like|lt.Quat }
---@return lt.Any[]
---@nodiscard
function lt.overlap_box(center, size, options) end

---Queries in 2D. `groups` lists those to look in, and nil is all.
lt.hit = {}

---A collider at that point, or else a map with a solid tile there.
---@param x number
---@param y number
---@param groups? string
---@return lt.Any?
---@nodiscard
function lt.hit.point(x, y, groups) end

---The same for a circle.
---@param x number
---@param y number
---@param radius number
---@param groups? string
---@return lt.Any?
---@nodiscard
function lt.hit.circle(x, y, radius, groups) end

---The same for a box around that point.
---@param x number
---@param y number
---@param width number
---@param height number
---@param groups? string
---@return lt.Any?
---@nodiscard
function lt.hit.box(x, y, width, height, groups) end

---All the colliders at that point.
---@param x number
---@param y number
---@param groups? string
---@return lt.Any[]
---@nodiscard
function lt.hit.all_at_point(x, y, groups) end

---All the colliders that overlap a circle.
---@param x number
---@param y number
---@param radius number
---@param groups? string
---@return lt.Any[]
---@nodiscard
function lt.hit.all_in_circle(x, y, radius, groups) end

---All the colliders that overlap a box.
---@param x number
---@param y number
---@param width number
---@param height number
---@param groups? string
---@return lt.Any[]
---@nodiscard
function lt.hit.all_in_box(x, y, width, height, groups) end

---The first solid thing on that way.
---@param x number
---@param y number
---@param dx number
---@param dy number
---@param groups? string
---@return lt.Any? node
---@return lt.Vec2Value normal
---@return lt.Vec2Value place
---@nodiscard
function lt.hit.ray(x, y, dx, dy, groups) end

---Waits for seconds, an event, a timer, tween, task or clip, a condition or, given nothing, the next frame.
---@param what? number|lt.Job|lt.Playing|fun(): any
---@param options? lt.TimerOptions
---@overload fun(event: lt.EventName): lt.Event
---@overload fun(object: lt.Object, event: lt.EventName): lt.Event
function lt.wait(what, options) end

---Moves properties that hold numbers from their present values to `goals`.
---@param object lt.Object
---@param goals lt.Properties
---@param seconds number
---@param options? lt.TweenOptions
---@return lt.Job
function lt.tween(object, goals, seconds, options) end

---One playing of a sound.
---@class lt.Voice : lt.Job
local Voice = {}

---Does nothing once it is done.
---@param options {volume: number?, pitch: number?, paused: boolean?, at: lt.SoundPlace?}
function Voice:set(options) end

---@param fade? number # Seconds in which it fades out first.
function Voice:stop(fade) end

---@return number? seconds # Of its file; nil once it is done.
function Voice:time() end

---@alias lt.SoundPlace lt.Any|lt.Vec2|lt.Vec3|number[]

---@class lt.MusicOptions
---@field volume? number
---@field pitch? number # 2 is an octave higher.
---@field loop? boolean
---@field fade? number # In seconds.

---@class lt.SoundOptions : lt.MusicOptions
---@field group? "Effects"|"Music"|"Interface"|"Speech"|"Ambience"
---@field at? lt.SoundPlace # A node that it follows, or a point.
---@field range? number # It is silent beyond this distance.
---@field full_range? number # It has its full volume within this distance.

---Effects and music, from WAV and Ogg Vorbis files.
lt.sound = {}

---@param name string
---@param options? lt.SoundOptions
---@return lt.Voice
function lt.sound.play(name, options) end

---Cross-fades to that music, unless it is playing. It loops, and outlasts scenes.
---@param name string? # nil: to silence, and nothing is returned.
---@param options? lt.MusicOptions
---@return lt.Voice
function lt.sound.music(name, options) end

---Reads the file now, so that its first playing need not.
---@param name string
---@return number seconds
function lt.sound.load(name) end

---The stack of scenes. Each move is made between frames.
lt.scenes = {}

---Puts that scene in the place of the present one.
---@param name string
---@param argument? any # For its `enter`.
---@param options? lt.TransitionOptions
function lt.scenes.switch(name, argument, options) end

---Puts that scene over the present one, which waits.
---@param name string
---@param argument? any # For its `enter`.
---@param options? lt.TransitionOptions
function lt.scenes.push(name, argument, options) end

---Ends the present scene, and goes back to the one below.
---@param argument? any # For its `reenter`.
---@param options? lt.TransitionOptions
function lt.scenes.pop(argument, options) end

---Input as if from the player. Each acts at once, and returns whether the interface consumed it.
lt.inject = {}

---Types each character of `text`.
---@param text string
---@return boolean consumed
function lt.inject.char(text) end

---@param key lt.Key
---@return boolean consumed
function lt.inject.key_down(key) end

---@param key lt.Key
---@return boolean consumed
function lt.inject.key_up(key) end

---@param button lt.MouseButton
---@return boolean consumed
function lt.inject.mouse_button_down(button) end

---@param button lt.MouseButton
---@return boolean consumed
function lt.inject.mouse_button_up(button) end

---@return boolean consumed
function lt.inject.mouse_leaves() end

---@param dx number
---@param dy number
---@return boolean consumed
function lt.inject.mouse_move(dx, dy) end

---@param x number
---@param y number
---@return boolean consumed
function lt.inject.mouse_position(x, y) end

---@param notches number # Up is positive.
---@return boolean consumed
function lt.inject.mouse_wheel(notches) end

---@param axis lt.PadAxis
---@param tilt number # Right and up are positive.
---@return boolean consumed
function lt.inject.pad_axis(axis, tilt) end

---Advances the interface's clock, not the game's.
---@param seconds number
---@return boolean consumed
function lt.inject.time(seconds) end

---@class lt.JsonOptions
---@field encoding? string # Such as "GBK". By default, UTF-8.
---@field null? any # What null becomes. By default nil, or false in a list.

---@class lt.CsvOptions
---@field key? string # The column whose cells are the keys of the result.
---@field types? table<string, "text"|"number"|"integer"|"boolean"> # By column.
---@field encoding? string # Such as "GBK". By default, UTF-8.
---@field separator? ","|";"|"\t"|"|"
---@field decimal? "."|","
---@field header_row? integer # The row of the columns' names.
---@field first_row? integer # The first row of data.

---Designers' files as Lua tables. Each call reads the file and makes new tables.
lt.data = {}

---@param name string
---@param options? lt.JsonOptions
---@return any
---@nodiscard
function lt.data.json(name, options) end

---The rows below the header, each a table by the columns' names.
---@param name string
---@param options? lt.CsvOptions
---@return table<any, table<string, any>>
---@nodiscard
function lt.data.csv(name, options) end

---Draws in `render`, over the world and under the interface, or into a canvas.
lt.draw = {}

---@class lt.TextOptions
---@field size? number
---@field font? string
---@field bold? boolean
---@field wrap? number # The width at which lines break.
---@field align? "Left"|"Center"|"Right"
---@field outline? number
---@field outline_color? lt.Color

---A picture that keeps what is drawn into it.
---@class lt.Canvas
---@field paint fun(self: lt.Canvas, painter: fun()) # What that function draws goes into the canvas.
---@field clear fun(self: lt.Canvas, color?: lt.Color)

---The pen's colour, or its red, green, blue and alpha from 0 to 1.
---@param color lt.Color|number
---@param ... number
function lt.draw.color(color, ...) end

---Of lines and outlines.
---@param width number
function lt.draw.line_width(width) end

---How what follows is laid over what is there.
---@param mode "Alpha"|"Add"|"Multiply"
function lt.draw.blend(mode) end

---If false, images show their pixels as squares.
---@param is_smooth boolean
function lt.draw.smooth(is_smooth) end

---Saves the pen.
function lt.draw.push() end

---Brings back the pen of the last `push`.
function lt.draw.pop() end

---Moves what follows.
---@param x number
---@param y number
function lt.draw.translate(x, y) end

---Turns what follows, clockwise.
---@param degrees number
function lt.draw.rotate(degrees) end

---Scales what follows.
---@param x number
---@param y? number
function lt.draw.scale(x, y) end

---Draws what follows in the world's XY plane.
function lt.draw.world() end

---A filled rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param radius? number
function lt.draw.rect(x, y, width, height, radius) end

---A rectangle's outline.
---@param x number
---@param y number
---@param width number
---@param height number
---@param radius? number
function lt.draw.rect_outline(x, y, width, height, radius) end

---A disc.
---@param x number
---@param y number
---@param radius number
function lt.draw.circle(x, y, radius) end

---A ring.
---@param x number
---@param y number
---@param radius number
function lt.draw.circle_outline(x, y, radius) end

---A line through points, given as x and y by turns.
---@param ... number|number[]
function lt.draw.line(...) end

---A filled polygon.
---@param ... number|number[]
function lt.draw.polygon(...) end

---A polygon's outline.
---@param ... number|number[]
function lt.draw.polygon_outline(...) end

---An image or a canvas. The last four are the left, top, width and height of a region of it.
---@param picture string|lt.Canvas
---@param x number
---@param y number
---@param width? number
---@param height? number
---@param ... number
function lt.draw.image(picture, x, y, width, height, ...) end

---In pixels.
---@param picture string|lt.Canvas
---@return number width
---@return number height
function lt.draw.image_size(picture) end

---Plain text.
---@param text string|number
---@param x number
---@param y number
---@param options? lt.TextOptions
function lt.draw.text(text, x, y, options) end

---What `text` would cover.
---@param text string|number
---@param options? lt.TextOptions
---@return number width
---@return number height
function lt.draw.text_size(text, options) end

---A new, clear canvas of so many pixels.
---@param width integer
---@param height integer
---@return lt.Canvas
function lt.draw.canvas(width, height) end

---The player's saves. Each slot holds one table of plain data.
lt.save = {}

---Replaces the slot's save, whole or not at all. A full disk or an unsavable value is an error.
---@param slot string|integer
---@param data table
function lt.save.write(slot, data) end

---The slot's last good save, or nil if it has none.
---@param slot string|integer
---@return table? data
---@return string? damage # A message, if a damaged save was passed over.
---@nodiscard
function lt.save.read(slot) end

---The names of the slots, in order of their bytes.
---@return string[]
---@nodiscard
function lt.save.list() end

---@param slot string|integer
---@return boolean existed
function lt.save.delete(slot) end

---The state of the input that the interface has left for the game.
lt.input = {}

---@param key lt.Key
---@return boolean
---@nodiscard
function lt.input.key_down(key) end

---@param button lt.MouseButton
---@return boolean
---@nodiscard
function lt.input.mouse_button_down(button) end

---In this frame.
---@param key lt.Key
---@return boolean
---@nodiscard
function lt.input.key_pressed(key) end

---In this frame.
---@param key lt.Key
---@return boolean
---@nodiscard
function lt.input.key_released(key) end

---In this frame.
---@param button lt.MouseButton
---@return boolean
---@nodiscard
function lt.input.mouse_button_pressed(button) end

---In this frame.
---@param button lt.MouseButton
---@return boolean
---@nodiscard
function lt.input.mouse_button_released(button) end

---From -1 to 1, with right and up positive, and no dead zone. A trigger starts at 0.
---@param axis lt.PadAxis
---@return number
---@nodiscard
function lt.input.pad_axis(axis) end

---@param action string
---@return boolean
---@nodiscard
function lt.input.held(action) end

---In this frame.
---@param action string
---@return boolean
---@nodiscard
function lt.input.pressed(action) end

---In this frame.
---@param action string
---@return boolean
---@nodiscard
function lt.input.released(action) end

---From 0 to 1.
---@param action string
---@return number
---@nodiscard
function lt.input.strength(action) end

---The strength of the second action, less that of the first.
---@param negative string
---@param positive string
---@return number
---@nodiscard
function lt.input.axis(negative, positive) end

---Of four actions. Its length is at most 1.
---@param left string
---@param right string
---@param down string
---@param up string
---@return lt.Vec2Value
---@nodiscard
function lt.input.direction(left, right, down, up) end

---Their names, in the order of game.xml.
---@return string[]
---@nodiscard
function lt.input.actions() end

---@param action string
---@return string[]
---@nodiscard
function lt.input.keys(action) end

---@param action string
---@param keys string[]
function lt.input.set_keys(action, keys) end

---Goes back to game.xml's keys for that action or, given none, for all.
---@param action? string
function lt.input.reset_keys(action) end

---The keys of each action that differs from game.xml.
---@return table<string, string[]>
---@nodiscard
function lt.input.bindings() end

---Actions that it leaves out get game.xml's keys.
---@param bindings? table<string, string[]>
function lt.input.set_bindings(bindings) end

---Gives the player's next press to the handler alone, as `event.key`. Given none, it stops waiting.
---@param handler? lt.Handler
function lt.input.capture(handler) end

---In logical pixels of the window.
---@return number x
---@return number y
---@nodiscard
function lt.input.mouse_position() end

return lt
