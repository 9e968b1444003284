---@meta _
-- Written by ./dev reference from the engine's tables. Edit those, not this.

---Anything that a file declares.
---@class lt.Object: lt.Methods
---@field Name string # What `find` knows it by. Unique within its file.
---@field Type string # The name of its type. Read-only.

---The root of a layout file.
---@class lt.QuickGUILayout: lt.Object
---@field ActiveSheet string # The name of the sheet that is shown. By default, the first.
---@field Lasting boolean # Whether it stays, over every scene, until a script destroys it. Only a file can set it.
---@field Script string # A Lua file of its own, for its handlers and bound data.

---What a skin's rule sets, and any widget can override.
---@class lt.Look: lt.Object
---@field Background lt.Color # The colour that fills it.
---@field BackgroundEnd lt.Color # Makes the fill a gradient that ends in this colour.
---@field Gradient "Down"|"Across" # The way the gradient runs.
---@field BorderColor lt.Color # The colour of its outline.
---@field BorderWidth number # The outline's width, inside its rectangle.
---@field Radius number # How round its corners are.
---@field ShadowColor lt.Color # The colour of its shadow or glow.
---@field ShadowBlur number # How far the shadow fades out.
---@field ShadowOffset lt.Vec2 # How far the shadow is moved.
---@field Frame string # An image drawn over the fill as a nine-slice frame.
---@field FrameSlice lt.Edges # The edges of `Frame` that do not stretch, in its pixels.
---@field TextColor lt.Color # The colour of its text or symbol.
---@field TextColorEnd lt.Color # Makes each glyph a gradient that ends, at the bottom, in this colour.
---@field TextOutline number # The width of an outline around its text.
---@field TextOutlineColor lt.Color # The colour of that outline.
---@field TextShadowColor lt.Color # Gives its text a shadow of this colour.
---@field TextShadowOffset lt.Vec2 # How far that shadow is moved.
---@field Bold boolean # Whether its text, and that of its children, is bold.
---@field FontSize number # The em size in pixels, for it and its children. By default that of its `Font`, or else its parent's, or 16.
---@field Padding lt.Edges # The space between its edges and its content.
---@field Brightness number # Moves the fill and the outline towards white, or below 0 towards black.
---@field Fade number # How far its own drawing is faded out.
---@field Transition number # The seconds that a change into this look takes.

---Any part of the interface.
---@class lt.Widget: lt.Look
---@field Dimension lt.Rectangle # X, Y, Width and Height at once.
---@field X lt.Length # From the left of its parent's client area, or inwards from its `Anchor`.
---@field Y lt.Length # From the top of its parent's client area, or inwards from its `Anchor`.
---@field Width lt.Length # `auto` fits its content. Reading gives pixels.
---@field Height lt.Length # `auto` fits its content. Reading gives pixels.
---@field ScreenRect lt.Rectangle # Where it is, from the window's corner. Read-only.
---@field Anchor "None"|"TopLeft"|"Top"|"TopRight"|"Left"|"Center"|"Right"|"BottomLeft"|"Bottom"|"BottomRight" # The corner or side of its parent that it keeps to. This takes it out of a row, column or grid.
---@field MinSize lt.Vec2 # Its least width and height.
---@field MaxSize lt.Vec2 # Its greatest width and height; 0 is no limit.
---@field Grow number # Its share of the room that is left in a row or column.
---@field Visible boolean # Whether it and its children are shown.
---@field Enabled boolean # Whether it and its children respond to input.
---@field Opacity number # Of it and its children.
---@field Scale number # Of it and its children, about its centre. The layout around it does not change.
---@field Rotation number # Of it and its children, in degrees clockwise about its centre.
---@field Tooltip string # Shown when the mouse or the focus rests on it. What a file writes is translated.
---@field Draggable boolean # Whether the player can drag it onto a widget with a `Received` handler.
---@field Focusable boolean # Whether it can have the focus. A button that cannot leaves all keys to the game.
---@field Focused boolean # Whether it or a widget in it gets the keys. Set on a panel, it picks the first that can.
---@field Script string # A Lua file of its own, for the handlers and bound data of all that is in it.
---@field TabIndex integer # Tab visits those that have one first, the lowest first, and then the others in the order of the file.
---@field MouseThrough boolean # Lets the mouse pass through it and its children.
---@field Font string # The name of a font in a .fontdef file, for it and its children.
---@field Language string # A tag such as zh-TW or ja, for it and its children. It picks the system font and the rules for breaking lines.
---@field Skin string # A built-in skin or a .skin file, for it and its children.
---@field Style string # One of its skin's named styles, such as Primary.
---@field OnClick? lt.Handler # The left button went down and up on it, however slowly.
---@field OnDoubleClick? lt.Handler # Follows the second of two quick clicks.
---@field OnTripleClick? lt.Handler # Follows the third of three quick clicks.
---@field OnMouseButtonDown? lt.Handler # A mouse button was pressed.
---@field OnMouseButtonUp? lt.Handler # A mouse button was released. It goes to where the button was pressed.
---@field OnMouseEnter? lt.Handler # The mouse came over it or its children.
---@field OnMouseLeave? lt.Handler # The mouse left it and its children.
---@field OnMouseMove? lt.Handler # The mouse moved. While a button is held, it goes to where that was pressed.
---@field OnMouseWheel? lt.Handler # The wheel turned by `dy` notches, with up positive.
---@field OnKeyDown? lt.Handler # A key was pressed, or repeats.
---@field OnKeyUp? lt.Handler # A key was released.
---@field OnCharacterKey? lt.Handler # A character was typed.
---@field OnGainFocus? lt.Handler # It got the focus.
---@field OnLoseFocus? lt.Handler # It lost the focus.
---@field OnChanged? lt.Handler # The player changed its value. It passes by lists and tabs, whose own selection it would be taken for.
---@field OnEnterPressed? lt.Handler # Enter was pressed in a TextBox or Console, which held `text`.
---@field OnLinkClick? lt.Handler # A link in rich text was clicked. `text` is what its tag names.
---@field OnDragged? lt.Handler # A `Draggable` widget has been dragged by `dx`, `dy` in all.
---@field OnDropped? lt.Handler # It was let go, and is back in its place. `other` is the widget that it was over, or nil.
---@field OnReceived? lt.Handler # The widget `other` was dropped on it.
---@field OnShown? lt.Handler # It came to be shown.
---@field OnHidden? lt.Handler # It or an ancestor was hidden.
---@field OnEnabled? lt.Handler # It came to be enabled.
---@field OnDisabled? lt.Handler # It or an ancestor was disabled.
---@field OnPositionChanged? lt.Handler # It moved in the window.
---@field OnSizeChanged? lt.Handler # Its size changed.
---@field OnChildAdded? lt.Handler # It gained a child.
---@field OnChildRemoved? lt.Handler # It lost a child.
---@field preload fun(self: lt.Widget, text: string) # Makes the glyphs of a text ready in its font, so that showing them later is quick.
---@field reveal fun(self: lt.Widget) # Scrolls the panels around it so that it is in view.

---A box that holds other widgets, and clips them.
---@class lt.Panel: lt.Widget
---@field Flow "Free"|"Row"|"Column"|"Grid" # How it places its children. `Free` goes by their own X and Y.
---@field Gap number # The space between the children of a row, column or grid.
---@field Align "Auto"|"Start"|"Center"|"End"|"Stretch" # Where children sit across a row or column, or in their cells. `Auto` stretches them, but in a row only panels.
---@field Justify "Start"|"Center"|"End"|"Between" # Where the room that is left along a row or column goes.
---@field Wrap boolean # Whether a full row or column goes on in a further one.
---@field Columns integer # Of a grid; 0 is as many as fit.
---@field Scrolls boolean # Whether children that do not fit can be scrolled to, by wheel, bar and drag.
---@field ScrollX number # How far it is scrolled to the right.
---@field ScrollY number # How far it is scrolled down.
---@field FollowEnd boolean # While it is scrolled to the bottom, it stays there as it fills.

---One screen of the interface. It fills the window, and draws nothing of its own.
---@class lt.Sheet: lt.Panel
---@field DesignSize lt.Vec2 # Scales the sheet so that this width and height just fit in the window; 0 leaves a side free.

---A panel with a title bar. It lies directly in a sheet, over its other widgets, and comes to the front when it is shown or pressed.
---@class lt.Window: lt.Panel
---@field Text string # Its title. What a file writes is translated.
---@field TitleBar boolean # Whether it has one.
---@field Closable boolean # Whether the title bar has a close button, and Escape closes it when it is modal.
---@field Movable boolean # Whether the title bar drags it.
---@field Resizable boolean # Whether its sides and its bottom can be dragged, within `MinSize` and `MaxSize`.
---@field Modal boolean # While it is shown, it dims all else, and takes all input.
---@field OnClosed? lt.Handler # The player closed it, which only hides it.
---@field raise fun(self: lt.Window) # Brings it in front of the other windows.

---Text.
---@class lt.Label: lt.Widget
---@field Text string # What it says. What a file writes is translated.
---@field Rich boolean # Whether `Text` has tags such as [b] and [color=#ff8000]. Bound values stay text.
---@field Wrap boolean # Whether lines break at its right edge, or columns at its bottom.
---@field Vertical boolean # Sets it in columns from right to left. Left then means the top, and Top the right.
---@field Align "Left"|"Center"|"Right"|"Justify"|"Auto" # Where short lines sit. `Auto` is the left, or the right in a right-to-left paragraph. `Justify` fills out those that wrap.
---@field VerticalAlign "Auto"|"Top"|"Center"|"Bottom" # Where the text sits. `Auto` is the top in a label that wraps, and otherwise the centre.
---@field LineHeight number # The pixels from one line to the next; 0 is 1.4 times the font's size.
---@field Overflow "Auto"|"Clip"|"Ellipsis"|"Shrink" # What becomes of text that does not fit: it is cut off, ends in …, or gets as small as 4 pixels. `Auto` gives … to controls and titles.
---@field TypingSpeed number # Above 0, each new text appears at this many characters a second, in the lines that it will have.
---@field ShownLength integer # How many of its characters are shown so far.
---@field Length integer # Its characters, as the eye counts them, without tags. Read-only.
---@field OnTyped? lt.Handler # `TypingSpeed` has shown the last character.

---The top of a window. Each window makes its own.
---@class lt.TitleBar: lt.Label

---In a title bar; it hides the window.
---@class lt.CloseButton: lt.Widget

---A clear panel with its children side by side.
---@class lt.Row: lt.Panel

---A clear panel with its children one below another.
---@class lt.Column: lt.Panel

---A clear panel with its children in cells of equal width.
---@class lt.Grid: lt.Panel

---Shows one of its `Tab` children, under a row of their titles.
---@class lt.Tabs: lt.Widget
---@field SelectedIndex integer # The number of the page that is shown, from 1.

---One page of a Tabs.
---@class lt.Tab: lt.Panel
---@field Text string # Its title. What a file writes is translated.

---Text to click on. It may hold other widgets, such as an icon.
---@class lt.Button: lt.Label

---The title of a Tab, which makes its own.
---@class lt.TabButton: lt.Button

---A picture.
---@class lt.Image: lt.Widget
---@field Source string # A PNG, JPEG, TGA, BMP or DDS file.
---@field Fit "Stretch"|"Contain"|"Cover" # `Contain` shows all of the picture in its proportions; `Cover` fills the widget and crops.
---@field Color lt.Color # Multiplies the picture.
---@field HueShift number # Degrees that are added to the hue of its picture.
---@field HueShifts lt.Vec3 # More degrees for the red, green and blue regions of its `HueMask`.
---@field HueMask string # An image that is black where the hue stays, and bright where it shifts.

---A line across a row, a column or a menu.
---@class lt.Separator: lt.Widget

---A box that a click turns on or off, with a caption.
---@class lt.CheckBox: lt.Button
---@field Checked boolean # Whether it is on.

---Checking it unchecks the other radio buttons of its parent.
---@class lt.RadioButton: lt.CheckBox

---A button that shows one of its `State` children. A click goes to the next, and a right click to the one before.
---@class lt.NStateButton: lt.Button
---@field Text string # That of its present state. Read-only.
---@field SelectedIndex integer # The number of its present state, from 1.

---One state of an NStateButton, which takes its `Text` and `Style`.
---@class lt.State: lt.Label

---A number between two others.
---@class lt.Bar: lt.Widget
---@field Min number # The least value.
---@field Max number # The greatest value.
---@field Value number # It is held between `Min` and `Max`.
---@field Orientation "Horizontal"|"Vertical" # The way that it lies.

---A bar that fills from the left, or from the bottom.
---@class lt.ProgressBar: lt.Bar
---@field Color lt.Color # Of the filled part, in place of the skin's.

---A bar whose value the player sets.
---@class lt.Slider: lt.Bar
---@field Step number # The player's values are `Min` plus a multiple of it. With 0 they are free, and a key moves a tenth of the range.

---A slider. Upright, its least value is at the bottom.
---@class lt.TrackBar: lt.Slider

---A thumb in a track. Panels and lists make their own.
---@class lt.ScrollBar: lt.Slider
---@field Page number # How much is in view at a time: the thumb's length, and what a click beside it moves. 0 is 0.4 of the range.
---@field Arrows boolean # Whether it has a button at each end.

---A scrolling column of which the player selects one child. Any widget can be a row.
---@class lt.List: lt.Panel
---@field SelectedIndex integer # The number of the selected child, from 1; 0 is none.
---@field scroll_to fun(self: lt.List, index: integer) # Scrolls so that the item with that number is in view.

---A line of a List, ComboBox or MenuList. It may hold other widgets.
---@class lt.ListItem: lt.Label

---The list that a ComboBox or MenuList opens.
---@class lt.DropDown: lt.List

---Shows one of its `ListItem` children, and opens a list of them all.
---@class lt.ComboBox: lt.Button
---@field Text string # That of the selected item. Read-only.
---@field SelectedIndex integer # The number of the selected ListItem, from 1; 0 is none.
---@field Placeholder string # Shown while nothing is selected. What a file writes is translated.

---A bar of `MenuList`s.
---@class lt.Menu: lt.Row

---A button that opens a menu of its children. A click on a `ListItem` closes it; a MenuList among them is a submenu.
---@class lt.MenuList: lt.Button

---Text that the player edits.
---@class lt.TextBox: lt.Widget
---@field Text string # What it holds. Setting it ends the undo history. What a file writes is translated.
---@field Placeholder string # Shown while it is empty. What a file writes is translated.
---@field Multiline boolean # Whether Enter starts a new line, and lines wrap.
---@field Password boolean # Shows a dot for each character, and lets nothing be copied.
---@field ReadOnly boolean # The player can only select and copy.
---@field MaxLength integer # The most characters, as the eye counts them, that the player can enter; 0 is up to 1 MiB.
---@field Caret integer # The number of characters before the caret.
---@field SelectedText string # The part of `Text` that is selected. Read-only.

---A log above a box to type in. Enter fires `EnterPressed`; Up and Down recall the last 100 lines that were entered.
---@class lt.Console: lt.Column
---@field MaxLines integer # Older lines than these are dropped.
---@field Text string # The lines of its log. What a file writes is translated.
---@field Input boolean # Whether it has a box to type in.
---@field Placeholder string # Shown while that box is empty. What a file writes is translated.
---@field Echo boolean # Whether Enter adds the typed line to the log.
---@field print fun(self: lt.Console, text: string, color?: lt.Color) # Adds text to the log, in the skin's colour unless one is given.
---@field clear fun(self: lt.Console) # Empties the log.

---Shows a widget's `Tooltip`.
---@class lt.Tooltip: lt.Label

---Keeps the rows of an element that has `Repeat`. It is never seen.
---@class lt.Repeater: lt.Widget
---@field Repeat integer # The array, or a number of rows.

---Shows the scene through a camera. The mouse reaches the nodes in it.
---@class lt.Viewport: lt.Widget
---@field Camera string # The name of a camera of the scene. By default, the active one.
---@field Only string # The name of the one node that it shows, with its children. By default, all.
---@field Transparent boolean # Whether what is behind the widget shows in place of the scene's `Background`.

---An overlay from an .overlay file. It fills the window.
---@class lt.Overlay: lt.Widget
---@field ZOrder integer # An overlay with a higher one is in front.

---The Panel of an .overlay file.
---@class lt.OverlayPanel: lt.Widget
---@field Material string # The name of a material in a .material file, which fills it.
---@field Transparent boolean # Leaves its `Material` out.
---@field UV lt.Edges # The part of the texture that it shows: left, top, right and bottom, from 0 to 1.
---@field Tiling lt.Vec2 # Multiplies the right and bottom of `UV`, so that the texture repeats.

---The BorderPanel of an .overlay file.
---@class lt.BorderPanel: lt.OverlayPanel
---@field BorderMaterial string # The material of its border.
---@field BorderSize lt.Edges # Of its border, which lies inside its rectangle.

---The TextArea of an .overlay file. Unless it wraps, `Align` sets its lines about its left edge.
---@class lt.TextArea: lt.Label

---The root of a .skin file.
---@class lt.Skin: lt.Object
---@field Extends string # The skin whose rules come before its own.

---One rule of a skin.
---@class lt.Rule: lt.Look
---@field For string # The widget types and parts that it is for, separated by spaces. By default, all.
---@field Style string # Limits it to widgets with this `Style`.
---@field State string # Limits it to widgets in all of these states: Checked, Hover, Open, Focused, Pressed, Disabled.

---A place in the world. Its children move with it.
---@class lt.Node: lt.Object
---@field LookAt lt.Vec3 # A point in its parent's space that its -Z axis keeps facing, until `Rotation`, `Yaw` or `Pitch` is set.
---@field Position lt.Vec3 # In its parent's space.
---@field X number # Of `Position`.
---@field Y number # Of `Position`; up.
---@field Z number # Of `Position`.
---@field Rotation lt.Vec3|lt.Quat # Degrees about X, Y and Z, composed as Ry·Rx·Rz.
---@field Pitch number # Degrees about X.
---@field Yaw number # Degrees about Y.
---@field Roll number # Degrees about Z.
---@field Scale lt.Vec3 # Along its own axes. A negative one mirrors.
---@field Visible boolean # Whether it and its children are drawn, or give light.
---@field WorldPosition lt.Vec3 # Where it is in the world. Read-only.
---@field Bone string # The bone of its parent, a model or an avatar, that carries it.
---@field ClipPlane lt.Plane # `a b c d` keeps, of it and its children, the points with ax + by + cz + d ≥ 0.
---@field ClipSpace "World"|"Local" # Whether that plane stays in the world, or moves with the node.
---@field Pickable boolean # Whether the mouse, rays and overlap queries find it and its children.
---@field CastShadow boolean # Whether it and its children cast planar shadows. A `Light` makes them unless this is set to false.
---@field ReceiveShadow boolean # Whether planar shadows fall on its top, and on those of its children.
---@field Script string # A Lua file of its own, with `enter`, `update` and the like.
---@field OnClick? lt.Handler # The left button went down and up on it, however slowly.
---@field OnMouseButtonDown? lt.Handler # A mouse button was pressed.
---@field OnMouseButtonUp? lt.Handler # A mouse button was released. It goes to where the button was pressed.
---@field OnMouseEnter? lt.Handler # The mouse came over it or its children.
---@field OnMouseLeave? lt.Handler # The mouse left it and its children.

---A view of the world, along its -Z axis.
---@class lt.Camera: lt.Node
---@field Projection "Perspective"|"Orthographic" # Whether far things look smaller.
---@field Size number # The height that an orthographic one shows, in world units.
---@field Fov number # The vertical field of view, in degrees.
---@field Near number # Nothing nearer is drawn.
---@field Far number # Nothing farther is drawn.
---@field Active boolean # Whether the scene is seen through it. While no camera is set so, the first is.
---@field Orbit boolean # Whether a drag turns it around its `LookAt`, and the wheel zooms.
---@field OrbitPitch lt.Vec2 # The lowest and highest that a drag takes it, in degrees above its `LookAt`.
---@field OrbitDistance lt.Vec2 # The least and most distance, or `Size`, that the wheel gives it.
---@field Follow string # The name of a node. `Position` and `LookAt` then count from where that is.
---@field FollowLag number # By how many seconds it trails that node.
---@field FollowYaw boolean # Whether it also swings round as that node turns.

---A source of light.
---@class lt.Light: lt.Node
---@field Kind "Directional"|"Point"|"Spot" # A sun, a bulb or a cone.
---@field Direction lt.Vec3 # The way that it shines, in its own space. `LookAt` overrules it.
---@field Color lt.Color # Of the light.
---@field Intensity number # Multiplies the colour, in linear light.
---@field Range number # Where a point or spot light has faded to nothing, in world units.
---@field InnerAngle number # Degrees across the cone in which a spot light is at full strength.
---@field OuterAngle number # Degrees across the cone outside which it gives no light.

---A node that has a surface.
---@class lt.Solid: lt.Node
---@field Color lt.Color # Multiplies the texture. An alpha below 1 makes it transparent.
---@field Texture string # A PNG, JPEG, TGA, BMP or DDS file. On a model it replaces the file's own.
---@field Lit boolean # If false, it shows its own colour whatever the lights.
---@field HueShift number # Degrees that are added to the hue of its picture.
---@field HueShifts lt.Vec3 # More degrees for the red, green and blue regions of its `HueMask`.
---@field HueMask string # An image that is black where the hue stays, and bright where it shifts.

---A simple shape. Those that differ only in place and colour are drawn in one call.
---@class lt.Mesh: lt.Solid
---@field Shape "Box"|"Sphere"|"Cylinder"|"Plane" # One unit across, and centred. A `Plane` faces +Y.
---@field Tiling lt.Vec2 # How often the texture repeats across and down, to the nearest 1/64.
---@field Specular number # The strength of its highlights.
---@field SpecularPower number # The higher, the smaller the highlights.

---Text in the world, such as a name plate or a damage number. It faces the screen.
---@class lt.Text3D: lt.Node
---@field Text string # What it says, centred on its position. What a file writes is translated.
---@field Font string # The name of a font in a .fontdef file.
---@field Language string # A tag such as zh-TW or ja. By default, the game's.
---@field FontSize number # The em size in pixels, at any distance. By default that of its `Font`, or 16.
---@field Size number # Above 0, the em size in world units in place of that: it then shrinks with distance, and follows `Scale`.
---@field Bold boolean # Whether it is bold.
---@field TextColor lt.Color # The colour of the text. Lights do not change it.
---@field TextColorEnd lt.Color # Makes each glyph a gradient that ends, at the bottom, in this colour.
---@field TextOutline number # The width of its outline, in pixels at `FontSize`.
---@field TextOutlineColor lt.Color # The colour of that outline.
---@field Opacity number # Of the text and its outline.
---@field Offset lt.Vec2 # Moves it on the screen, in pixels to the right and down.
---@field OnTop boolean # Whether it shows through what stands in front of it.

---A node that has bones and plays clips.
---@class lt.Figure: lt.Solid
---@field Clips string # More files with clips for its skeleton, separated by commas.
---@field Animation string # The clip that plays, by its name or its number from 1.
---@field Time number # Seconds into that clip. Setting it ends a fade.
---@field Duration number # Of that clip, in seconds. Read-only.
---@field Speed number # 0 holds the pose, and below 0 it plays backwards.
---@field Loop boolean # If false, the clip plays once and keeps its last pose.
---@field Fade number # The seconds that it takes to fade from one clip to the next.
---@field Center lt.Vec3 # Of a box in the world around its meshes, as they are posed now. Read-only.
---@field Size lt.Vec3 # Of that box. Read-only.
---@field OnClipEnded? lt.Handler # The clip `text`, which does not loop, has reached its end.
---@field OnClipLooped? lt.Handler # The clip `text` has started over.
---@field OnCue? lt.Handler # The clip has passed a `Cue` with this `text`.

---All that a model's file holds. Equal ones are drawn together, each in its own pose.
---@class lt.Model: lt.Figure
---@field Source string # A glTF, FBX, OBJ, COLLADA, 3DS or Ogre file.

---A character made of parts, which share one skeleton.
---@class lt.Avatar: lt.Figure
---@field Skeleton string # A model's file. It gives the bones and its clips, but no mesh.
---@field Hair string # What it wears there: `FILE` or `FILE#NODE`.
---@field Head string # What it wears there: `FILE` or `FILE#NODE`.
---@field Torso string # What it wears there: `FILE` or `FILE#NODE`.
---@field Hands string # What it wears there: `FILE` or `FILE#NODE`.
---@field Legs string # What it wears there: `FILE` or `FILE#NODE`.
---@field Feet string # What it wears there: `FILE` or `FILE#NODE`.

---What a model or an avatar holds besides nodes. It has no place of its own.
---@class lt.Fitting: lt.Object

---One slot of an avatar. Its shifts of hue add to the avatar's.
---@class lt.Part: lt.Fitting
---@field Slot string # One of the avatar's six, or any other name.
---@field Source string # `FILE` or `FILE#NODE`. By default, what the avatar names for the slot.
---@field Visible boolean # Whether it is drawn.
---@field Color lt.Color # Multiplies the avatar's.
---@field Texture string # Replaces the avatar's, and the file's own.
---@field HueShift number # Degrees that are added to the hue of its picture.
---@field HueShifts lt.Vec3 # More degrees for the red, green and blue regions of its `HueMask`.
---@field HueMask string # An image that is black where the hue stays, and bright where it shifts.

---Plays a clip over that of its parent, and over the layers before it.
---@class lt.AnimationLayer: lt.Fitting
---@field Bone string # It moves this bone and those below it. By default, all.
---@field Weight number # How much of it shows.
---@field Animation string # The clip that plays, by its name or its number from 1.
---@field Time number # Seconds into that clip. Setting it ends a fade.
---@field Duration number # Of that clip, in seconds. Read-only.
---@field Speed number # 0 holds the pose, and below 0 it plays backwards.
---@field Loop boolean # If false, the clip plays once and keeps its last pose.
---@field Fade number # The seconds that it takes to fade from one clip to the next.
---@field OnClipEnded? lt.Handler # The clip `text`, which does not loop, has reached its end.
---@field OnClipLooped? lt.Handler # The clip `text` has started over.
---@field OnCue? lt.Handler # The clip has passed a `Cue` with this `text`.

---Fires `Cue` when its parent, or a layer of that, passes a moment of a clip.
---@class lt.Cue: lt.Fitting
---@field Animation string # The clip.
---@field Time number # Seconds into that clip. Past its end, the end.
---@field Text string # The `text` of the event.

---Reads a bone of its parent, and sets it whatever the clips say. Destroying it gives the bone back.
---@class lt.Bone: lt.Fitting
---@field Target string # The bone's name.
---@field Position lt.Vec3 # In the space of the bone above it. Until it is set, it reads as the clips have it.
---@field Rotation lt.Vec3|lt.Quat # Likewise, in degrees.
---@field Scale lt.Vec3 # Likewise.
---@field Turn lt.Vec3|lt.Quat # Degrees about the bone's own axes, on top of its rotation.
---@field Weight number # How much of all that shows.
---@field WorldPosition lt.Vec3 # Where the bone is in the world. Read-only.

---Sets a morph target (a shape key) of its parent, whatever the clips say.
---@class lt.Morph: lt.Fitting
---@field Target string # The name of a morph target, or its number from 1, in every mesh that has one.
---@field Weight number # 1 is the whole shape. Until it is set, it reads as the clips have it.

---What lies behind everything. It gives the ambient light, unless the scene sets `Ambient`.
---@class lt.Sky: lt.Node
---@field Source string # A panorama, a cross, a strip or a DDS cube map; or six files, as in `sky_*.png`. Without one, the sky is generated.
---@field Light string # The name of the light that is its sun. By default, the first directional one.
---@field Color lt.Color # Multiplies it.
---@field Brightness number # Multiplies it too, in linear light.
---@field Clouds number # How much of a generated sky they cover.
---@field Wind number # How fast they drift.
---@field SunSize number # Degrees across a generated sky's sun.

---Fades the whole world with distance.
---@class lt.Fog: lt.Node
---@field Color lt.Color # By default that of the sky at the horizon or, with no sky, the scene's `Background`.
---@field Distance number # Each stretch of this length hides half of what is left of a thing's own colour.
---@field Start number # Nothing nearer the camera is fogged.

---Ground from a height map or from noise. A `Texture` is spread over all of it.
---@class lt.Terrain: lt.Solid
---@field Source string # A grey picture of 8 or 16 bits, with its top at -Z. Without one, the heights come from noise.
---@field Size lt.Vec2 # Along X and Z. It is centred on the node.
---@field Heights lt.Vec2 # Those of black and of white, or the least and most that noise gives.
---@field Resolution integer # Cells along each side. 0 gives a vertex for each pixel of `Source`, or 256 cells of noise.
---@field Seed integer # Each gives other hills.
---@field HillSize number # About how far the noise's hills are apart.
---@field Roughness number # From rolling to craggy.
---@field Valley number # The radius of a hollow in the middle of the noise, as for a lake. 0 is none.

---Covers its terrain within a range of heights and slopes, over the layers before it. The first lies everywhere.
---@class lt.TerrainLayer: lt.Object
---@field Color lt.Color # Multiplies the texture.
---@field Texture string # A picture that repeats. On cliffs it is laid from the side.
---@field TileSize number # The units that one repeat spans.
---@field Heights lt.Vec2 # The lowest and highest ground that it covers, in the terrain's own space.
---@field Slopes lt.Vec2 # The least and greatest slope that it covers, in degrees.
---@field Blend number # How soft and ragged its borders are. 0 is a clean line.
---@field Speckle number # How much its brightness varies from place to place.

---A lake or a sea, whose surface lies at the node's height.
---@class lt.Water: lt.Node
---@field Mode "Alpha"|"Fresnel" # `Alpha` reflects only the sky. `Fresnel` reflects and refracts the scene, and draws it three times.
---@field Size lt.Vec2 # Along X and Z. It is centred on the node, and stays level.
---@field Color lt.Color # Of deep water, before it is lit.
---@field OpaqueDepth number # The depth at which it hides the most of its bed.
---@field NearAlpha number # How much of its bed deep water hides, right at the camera.
---@field FadeDistance number # From this far off, it hides all of it.
---@field Reflectivity number # The share that it reflects when seen from straight above. Along the surface it reflects all.
---@field Waves number # Their steepness. 0 is a mirror.
---@field WaveSize number # About how far the largest are apart.
---@field WaveSpeed number # How fast they run.
---@field Specular number # The strength of the sun's highlight.
---@field Light string # The name of the light that it glitters in. By default, the first directional one.
---@field Detail number # The size of `Fresnel`'s two pictures, as a share of the screen's.
---@field MaskResolution integer # Texels along the longer side of its depth mask.

---Sprites along the line from a light through the middle of the screen. With no `FlareSprite`, it has a set of its own.
---@class lt.LensFlare: lt.Node
---@field Light string # The name of the light that makes it. By default, the first directional one.
---@field Intensity number # Multiplies the sprites' colours.
---@field Size number # Multiplies their sizes.
---@field SourceSize number # The side of the square around the light that things can hide, as a share of the screen's height.
---@field Seen number # The share of that square that is in view, from 0 to 1. Read-only.

---One sprite of a lens flare.
---@class lt.FlareSprite: lt.Object
---@field At number # 0 is at the light, 1 in the middle of the screen, and 2 opposite.
---@field Size number # Its width, as a share of the screen's height.
---@field Color lt.Color # What it adds, times its alpha and the light's colour.
---@field Shape "Glow"|"Rays"|"Streak"|"Disc"|"Hexagon"|"Ring" # What it looks like with no `Texture`.
---@field Texture string # A picture, whose black adds nothing.

---A node that is painted flat into the world.
---@class lt.Stroke: lt.Node
---@field Color lt.Color # Lights do not change it, but fog does.
---@field Blend "Alpha"|"Add" # Whether it covers what is behind it, or adds light to that.
---@field OnTop boolean # If true, nothing in the world hides it, and water does not reflect it.

---A picture or a glow that turns to the camera. Those that look alike are drawn in one call.
---@class lt.Billboard: lt.Stroke
---@field Texture string # A picture, which `Color` multiplies. It keeps its proportions within `Size`.
---@field Shape "Glow"|"Star"|"Disc"|"Ring"|"Square" # What it looks like with no `Texture`.
---@field Size lt.Vec2|number # Its width and height, or one number for both. `Scale` multiplies them.
---@field Units "World"|"Pixels" # Of `Size`. In `Pixels`, it is as large from afar as from near.
---@field Facing "Camera"|"Upright" # An `Upright` one turns only about its own Y axis, as a tree or a flame should.
---@field Angle number # Degrees anticlockwise, about `Pivot`.
---@field Pivot lt.Vec2 # The point of it that lies at the node: `0 0` is its top left, and `0.5 1` its foot.

---A ribbon that marks where the node has been. Put it in what moves, or give it a `Bone`.
---@class lt.Trail: lt.Stroke
---@field Life number # The seconds in which it fades away.
---@field Width number # In the world's units, if it has no `Tip`.
---@field Tip lt.Vec3 # The far end of a blade that starts at the node, in its own space. The trail is then what the blade sweeps. With `0 0 0`, it faces the camera.
---@field Taper number # The share of its width that it loses as it fades. A blade's narrows towards the tip.
---@field EndColor lt.Color # What `Color` turns into as it fades. By default it stays the same.
---@field Texture string # A picture whose left is at the node, and whose top is at a blade's tip.
---@field Emitting boolean # If false, it grows no longer, and fades.
---@field clear fun(self: lt.Trail) # Ends what it has left so far, as after a jump.

---Straight lines through points, with smooth edges and round ends.
---@class lt.Lines: lt.Stroke
---@field Points string # `x y z, x y z, ...`, in its own space. A script gives a list to `set_points`.
---@field Join "Strip"|"Loop"|"Pairs" # Each point to the next; that, and the last to the first; or two by two.
---@field Width number # `Scale` does not change it.
---@field Units "World"|"Pixels" # Of `Width`.

---A particle system: a named one, its own `Emitter` and `Affector` children, or both.
---@class lt.Particles: lt.Node
---@field System string # `Fire`, `Smoke`, `Sparks`, `Rain`, `Petals`, or a system of a `.particle` file. It gives the defaults from `Quota` on.
---@field Emitting boolean # Whether its emitters run. Turning it on starts their cycles afresh.
---@field Rate number # Multiplies the rate of each emitter.
---@field Size number # Multiplies the size of new particles.
---@field Speed number # Multiplies the speed of new particles.
---@field Life number # Multiplies the life of new particles.
---@field Spread number # Multiplies the extent of each emitter.
---@field Force lt.Vec3 # A further acceleration of new particles, such as a wind's.
---@field Color lt.Color # Multiplies the colour and alpha of all its particles.
---@field TimeScale number # How fast its time passes; 0 holds it still.
---@field Count integer # How many particles are alive. Read-only.
---@field Texture string # An image file, in place of `Picture`.
---@field Material string # An Ogre material, in place of `Picture` and `Blend`.
---@field Quota integer # Its emitters wait while so many are alive. A `Rate` or `Life` above 1 raises it in step.
---@field EmitterQuota integer # The most copies of an emitted emitter.
---@field Prewarm number # Seconds that it has already run when it first appears.
---@field Picture "Dot"|"Flame"|"Puff"|"Streak"|"Petal"|"Square" # A built-in picture.
---@field Blend "Add"|"Alpha"|"Glow" # Like light, like paint, or like a flame, which shows against a bright sky too.
---@field Lit boolean # Whether it takes on the ambient and directional light.
---@field ParticleSize lt.Vec2|number # Width and height, in world units.
---@field PointSize number # Above 0, each particle is a point of so many pixels at any distance, which is the fastest to draw.
---@field Stretch number # Adds the way that it goes in so many seconds to a particle's height.
---@field Billboard "Point"|"OrientedCommon"|"OrientedSelf"|"PerpendicularCommon"|"PerpendicularSelf"|"Tumbling" # Which way the particles face.
---@field CommonDirection lt.Vec3 # For the two `Common` billboards.
---@field CommonUp lt.Vec3 # The top of a perpendicular billboard.
---@field Origin "TopLeft"|"Top"|"TopRight"|"Left"|"Center"|"Right"|"BottomLeft"|"Bottom"|"BottomRight" # The point of the picture that is at the particle's place.
---@field Turning "Picture"|"Quad" # What a `Rotator` turns.
---@field Frames lt.Vec2 # The rows and columns of frames in the texture.
---@field Sorted boolean # Draws from back to front, at the processor's cost.
---@field LocalSpace boolean # Whether living particles move with the node.
---@field Interval number # Seconds between its steps; 0 is every frame.
---@field burst fun(self: lt.Particles, count: integer) # Adds so many particles at once, whatever `Quota` and `Emitting` say.
---@field clear fun(self: lt.Particles) # Ends all its particles.
---@field restart fun(self: lt.Particles) # Ends all its particles, and starts again as if it were new.

---Bears the particles of the `Particles` node that it is in.
---@class lt.Emitter: lt.Object
---@field Enabled boolean # Whether it emits.
---@field Shape "Point"|"Box"|"Cylinder"|"Ellipsoid"|"Ring"|"HollowEllipsoid" # Where in its `Extent` particles are born.
---@field Rate number # Particles a second.
---@field Position lt.Vec3 # In the node's space.
---@field Direction lt.Vec3 # The way that particles set out.
---@field Angle number # The most degrees that they stray from it; 180 is every way.
---@field Speed lt.Vec2|number # The least and the most, in units a second.
---@field Life lt.Vec2|number # The least and the most, in seconds.
---@field Size lt.Vec2|number # The least and the most factor of the node's `ParticleSize`.
---@field Color lt.Color # Of a new particle.
---@field OtherColor lt.Color # If it is set, each channel is drawn between the two colours.
---@field Extent lt.Vec3 # The shape's width, its height along `Up`, and its depth along `Direction`.
---@field Inner lt.Vec3 # The hollow share of a ring or a hollow ellipsoid.
---@field Up lt.Vec3 # The shape's second axis. By default, Z for an upright `Direction`.
---@field AwayFrom lt.Vec3 # If it is set, particles set out away from this point.
---@field Duration lt.Vec2|number # The least and the most seconds that it runs. 0 is for ever; below 0 is one burst of `Rate` particles.
---@field RepeatDelay lt.Vec2|number # The least and the most seconds until it runs again; 0 is never.
---@field Emits string # The name of another emitter, of which it emits flying copies in place of particles.

---Changes the particles of the `Particles` node that it is in, as they age.
---@class lt.Affector: lt.Object
---@field Kind "LinearForce"|"ColorFader"|"ColorFader2"|"ColorImage"|"ColorInterpolator"|"Rotator"|"Scaler"|"DeflectorPlane"|"DirectionRandomiser"|"TextureAnimator"|"Drag"|"Sway"|"Fade" # What it does. Each kind reads only its own properties.
---@field Enabled boolean # Whether it acts.
---@field Force lt.Vec3 # `LinearForce`: the acceleration of new particles.
---@field Application "Add"|"Average" # `LinearForce`: `Average` makes `Force` a velocity that they take on at once.
---@field Drag number # `Drag`: the air slows a particle by this times its velocity.
---@field Sway lt.Vec3 # `Sway`: how far it swings along each axis.
---@field Frequency number # `Sway`: swings a second.
---@field FadeIn number # `Fade`: the share of its life in which it appears.
---@field FadeOut number # `Fade`: the share in which it vanishes.
---@field Red number # `ColorFader`, `ColorFader2`: the change in a second.
---@field Green number # `ColorFader`, `ColorFader2`: the change in a second.
---@field Blue number # `ColorFader`, `ColorFader2`: the change in a second.
---@field Alpha number # `ColorFader`, `ColorFader2`: the change in a second.
---@field Red2 number # `ColorFader2`: the change in a second, at the end.
---@field Green2 number # `ColorFader2`: the change in a second, at the end.
---@field Blue2 number # `ColorFader2`: the change in a second, at the end.
---@field Alpha2 number # `ColorFader2`: the change in a second, at the end.
---@field StateChange number # `ColorFader2`: the seconds of life left when the second four take over.
---@field Image string # `ColorImage`: its top row gives the colours from birth to death.
---@field Time0 number # `ColorInterpolator`: a share of the life.
---@field Color0 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Time1 number # `ColorInterpolator`: a share of the life.
---@field Color1 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Time2 number # `ColorInterpolator`: a share of the life.
---@field Color2 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Time3 number # `ColorInterpolator`: a share of the life.
---@field Color3 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Time4 number # `ColorInterpolator`: a share of the life.
---@field Color4 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Time5 number # `ColorInterpolator`: a share of the life.
---@field Color5 lt.Color # `ColorInterpolator`: the colour at that time.
---@field Rotation lt.Vec2|number # `Rotator`: the least and the most degrees at birth.
---@field Spin lt.Vec2|number # `Rotator`: the least and the most degrees a second.
---@field Growth number # `Scaler`: units added to width and height in a second.
---@field Scale lt.Vec2|number # `Scaler`: the least and the most factor at birth.
---@field Point lt.Vec3 # `DeflectorPlane`: a point of the plane, in the world unless `LocalSpace` is on.
---@field Normal lt.Vec3 # `DeflectorPlane`: the side that particles stay on.
---@field Bounce number # `DeflectorPlane`: the share of their speed that they keep.
---@field Randomness number # `DirectionRandomiser`: the most acceleration along each axis.
---@field Scope number # `DirectionRandomiser`: the chance of that in each step.
---@field KeepSpeed boolean # `DirectionRandomiser`: whether only the direction changes.
---@field FirstFrame integer # `TextureAnimator`: of the node's `Frames`, from 0.
---@field FrameCount integer # `TextureAnimator`: how many it plays; 0 is all the rest.
---@field Duration number # `TextureAnimator`: seconds for them all. 0 is one life; below 0 stands still.
---@field RandomFrame boolean # `TextureAnimator`: whether each particle starts at any of them.

---What the nodes of a scene lie in.
---@class lt.World: lt.Object
---@field Background lt.Color # The colour behind everything.
---@field Ambient lt.Color # The light that reaches every surface.
---@field Preload string # Model files that are read now, so that using them later costs no time. Commas separate them.

---@class lt.ParticleWorld: lt.World

---Plays a particle system in the interface, seen from the front. It needs no scene, so it ignores `Camera` and `Only`.
---@class lt.ParticleView: lt.Viewport
---@field System string # As that of `Particles`.
---@field Emitting boolean # Whether its emitters run.
---@field Rate number # Multiplies the rate of each emitter.
---@field Size number # Multiplies the size of new particles.
---@field Color lt.Color # Multiplies the colour and alpha of all its particles.
---@field Zoom number # At 1, the whole system just fits.
---@field Count integer # How many particles are alive. Read-only.
---@field burst fun(self: lt.ParticleView, count: integer) # Adds so many particles at once.

---A copy of another scene's nodes.
---@class lt.Prefab: lt.Node
---@field Source string # A .scene file. Its nodes become this one's children, and its Script this one's. The rest of it is not used.

---The root of game.xml, and `lt.game`. It gets the input that the interface does not consume.
---@class lt.Game: lt.Object
---@field Title string # Of the window. By default, the name of the game's folder. What a file writes is translated.
---@field Id string # Names the folder of its saves, so it must never change. By default, that of the game's folder. Only a file can set it.
---@field Scene string # The .scene file to start with. Only a file can set it.
---@field Language string # A tag such as zh-TW or ja. It picks the translation, and serves text that names no language itself.
---@field SourceLanguage string # The language that the game's own text is written in. By default, the file's `Language`. Only a file can set it.
---@field Width integer # Of the window, in logical pixels. Reading gives its present width.
---@field Height integer # Of the window, in logical pixels. Reading gives its present height.
---@field FullScreen boolean # F11 and Alt+Enter switch it.
---@field Resizable boolean # Whether the player can resize the window.
---@field VSync boolean # Whether frames wait for the display.
---@field Antialiasing "Auto"|"Off"|"2x"|"4x"|"8x" # Samples for each pixel of the world. `Auto` is 4x on a GPU, and off where the processor draws.
---@field DeveloperKeys boolean # Whether F3 shows the debug overlay, and F12 the console and the inspector.
---@field Paused boolean # Stops game time. The interface goes on.
---@field TimeScale number # Seconds of game time to a real one.
---@field FixedRate number # How often `fixed_update` runs in a second of game time.
---@field FixedShare number # How much of a fixed step has passed since the last, from 0 to 1. Read-only.
---@field ScriptTimeLimit number # The seconds of processor time after which a script is taken for an endless loop. 0: never.
---@field OnFrameStarted? lt.Handler # Before input and `update`.
---@field OnFrameRenderingQueued? lt.Handler # While the GPU draws. What it changes shows a frame later.
---@field OnFrameEnded? lt.Handler # After the frame is shown.
---@field OnResized? lt.Handler # The window's size or scale changed.
---@field OnKeyDown? lt.Handler # A key was pressed, or repeats.
---@field OnKeyUp? lt.Handler # A key was released.
---@field OnCharacterKey? lt.Handler # A character was typed.
---@field OnMouseButtonDown? lt.Handler # A mouse button was pressed.
---@field OnMouseButtonUp? lt.Handler # A mouse button was released. It goes to where the button was pressed.
---@field OnMouseMove? lt.Handler # The mouse moved. While a button is held, it goes to where that was pressed.
---@field OnMouseWheel? lt.Handler # The wheel turned by `dy` notches, with up positive.
---@field OnActionPressed? lt.Handler # An action has begun to be held.
---@field OnActionReleased? lt.Handler # The last of an action's keys has been let go.
---@field OnLanguageChanged? lt.Handler # `Language` has changed, and the files' text is translated.
---@field OnReloaded? lt.Handler # Saved files have been taken up.

---Something that the player can do, whichever keys do it.
---@class lt.Action: lt.Methods
---@field Name string # What `lt.input` knows it by. Only a file can set it.
---@field Keys string # The keys, buttons, sticks and triggers that drive it, with spaces between. Only a file can set it.
---@field DeadZone number # How far a stick or trigger moves before it counts. Only a file can set it.

---The root of a .scene file, and `lt.scene`.
---@class lt.Scene: lt.World
---@field Script string # The Lua file with its functions and handlers.
---@field Layout string # The layout file of its interface, or several, from back to front. Only a file can set it.
---@field Overlays string # The names of the Ogre overlays that it shows, separated by commas. Only a file can set it.

---@alias lt.EventName
---| "Click" # The left button went down and up on it, however slowly.
---| "DoubleClick" # Follows the second of two quick clicks.
---| "TripleClick" # Follows the third of three quick clicks.
---| "MouseButtonDown" # A mouse button was pressed.
---| "MouseButtonUp" # A mouse button was released. It goes to where the button was pressed.
---| "MouseEnter" # The mouse came over it or its children.
---| "MouseLeave" # The mouse left it and its children.
---| "MouseMove" # The mouse moved. While a button is held, it goes to where that was pressed.
---| "MouseWheel" # The wheel turned by `dy` notches, with up positive.
---| "KeyDown" # A key was pressed, or repeats.
---| "KeyUp" # A key was released.
---| "CharacterKey" # A character was typed.
---| "GainFocus" # It got the focus.
---| "LoseFocus" # It lost the focus.
---| "Changed" # The player changed its value. It passes by lists and tabs, whose own selection it would be taken for.
---| "EnterPressed" # Enter was pressed in a TextBox or Console, which held `text`.
---| "LinkClick" # A link in rich text was clicked. `text` is what its tag names.
---| "Dragged" # A `Draggable` widget has been dragged by `dx`, `dy` in all.
---| "Dropped" # It was let go, and is back in its place. `other` is the widget that it was over, or nil.
---| "Received" # The widget `other` was dropped on it.
---| "Shown" # It came to be shown.
---| "Hidden" # It or an ancestor was hidden.
---| "Enabled" # It came to be enabled.
---| "Disabled" # It or an ancestor was disabled.
---| "PositionChanged" # It moved in the window.
---| "SizeChanged" # Its size changed.
---| "ChildAdded" # It gained a child.
---| "ChildRemoved" # It lost a child.
---| "Closed" # The player closed it, which only hides it.
---| "Typed" # `TypingSpeed` has shown the last character.
---| "ClipEnded" # The clip `text`, which does not loop, has reached its end.
---| "ClipLooped" # The clip `text` has started over.
---| "Cue" # The clip has passed a `Cue` with this `text`.
---| "FrameStarted" # Before input and `update`.
---| "FrameRenderingQueued" # While the GPU draws. What it changes shows a frame later.
---| "FrameEnded" # After the frame is shown.
---| "Resized" # The window's size or scale changed.
---| "ActionPressed" # An action has begun to be held.
---| "ActionReleased" # The last of an action's keys has been let go.
---| "LanguageChanged" # `Language` has changed, and the files' text is translated.
---| "Reloaded" # Saved files have been taken up.

---@alias lt.Key "A"|"B"|"C"|"D"|"E"|"F"|"G"|"H"|"I"|"J"|"K"|"L"|"M"|"N"|"O"|"P"|"Q"|"R"|"S"|"T"|"U"|"V"|"W"|"X"|"Y"|"Z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"F1"|"F2"|"F3"|"F4"|"F5"|"F6"|"F7"|"F8"|"F9"|"F10"|"F11"|"F12"|"Space"|"Enter"|"Escape"|"Tab"|"Backspace"|"Delete"|"Insert"|"Home"|"End"|"PageUp"|"PageDown"|"Left"|"Right"|"Up"|"Down"|"Shift"|"Ctrl"|"Alt"|"Minus"|"Equals"|"Comma"|"Period"|"Slash"|"Backslash"|"Semicolon"|"Quote"|"Backquote"|"LeftBracket"|"RightBracket"|"PadA"|"PadB"|"PadX"|"PadY"|"PadL"|"PadR"|"PadBack"|"PadStart"|"PadLeft"|"PadRight"|"PadUp"|"PadDown"

---@alias lt.MouseButton "Left"|"Right"|"Middle"

---@alias lt.PadAxis "LeftX"|"LeftY"|"RightX"|"RightY"|"LeftTrigger"|"RightTrigger"

---An object whose class is not known until the game runs.
---@class lt.Any: lt.QuickGUILayout, lt.Sheet, lt.Window, lt.TitleBar, lt.CloseButton, lt.Panel, lt.Row, lt.Column, lt.Grid, lt.Tabs, lt.Tab, lt.TabButton, lt.Label, lt.Image, lt.Separator, lt.Button, lt.CheckBox, lt.RadioButton, lt.NStateButton, lt.State, lt.ProgressBar, lt.TrackBar, lt.ScrollBar, lt.List, lt.ListItem, lt.DropDown, lt.ComboBox, lt.Menu, lt.MenuList, lt.TextBox, lt.Console, lt.Tooltip, lt.Repeater, lt.Viewport, lt.Overlay, lt.OverlayPanel, lt.BorderPanel, lt.TextArea, lt.Skin, lt.Rule, lt.Node, lt.Camera, lt.Light, lt.Mesh, lt.Text3D, lt.Model, lt.Avatar, lt.Part, lt.AnimationLayer, lt.Cue, lt.Bone, lt.Morph, lt.Sky, lt.Fog, lt.Terrain, lt.TerrainLayer, lt.Water, lt.LensFlare, lt.FlareSprite, lt.Billboard, lt.Trail, lt.Lines, lt.Particles, lt.Emitter, lt.Affector, lt.ParticleWorld, lt.ParticleView, lt.Prefab, lt.Game, lt.Action, lt.Scene
---@field Align any # Its type depends on the class.
---@field X any # Its type depends on the class.
---@field Y any # Its type depends on the class.
---@field Rotation any # Its type depends on the class.
---@field Scale any # Its type depends on the class.
---@field Size any # Its type depends on the class.
---@field Shape any # Its type depends on the class.
---@field Blend any # Its type depends on the class.
---@field Width any # Its type depends on the class.
---@field Speed any # Its type depends on the class.
---@field Life any # Its type depends on the class.
---@field Duration any # Its type depends on the class.
---@field Kind any # Its type depends on the class.
---@field Height any # Its type depends on the class.

---The table that `add` takes.
---@class (partial) lt.Properties: lt.Any

---@alias lt.ClassName
---| "Component"
---| "QuickGUILayout"
---| "Sheet"
---| "Window"
---| "Panel"
---| "Row"
---| "Column"
---| "Grid"
---| "Tabs"
---| "Tab"
---| "Label"
---| "Image"
---| "Separator"
---| "Button"
---| "CheckBox"
---| "RadioButton"
---| "NStateButton"
---| "State"
---| "ProgressBar"
---| "TrackBar"
---| "ScrollBar"
---| "List"
---| "ListItem"
---| "ComboBox"
---| "Menu"
---| "MenuList"
---| "TextBox"
---| "Console"
---| "Viewport"
---| "Skin"
---| "Rule"
---| "Node"
---| "Camera"
---| "Light"
---| "Mesh"
---| "Text3D"
---| "Model"
---| "Avatar"
---| "Part"
---| "AnimationLayer"
---| "Cue"
---| "Bone"
---| "Morph"
---| "Sky"
---| "Fog"
---| "Terrain"
---| "TerrainLayer"
---| "Water"
---| "LensFlare"
---| "FlareSprite"
---| "Billboard"
---| "Trail"
---| "Lines"
---| "Particles"
---| "Emitter"
---| "Affector"
---| "ParticleView"
---| "Prefab"
---| "Game"
---| "Action"
---| "Scene"
