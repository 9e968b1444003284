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
---@field Script string # A Lua file of its own, with `enter`, `update` and the like.

---A view of the world, along its -Z axis.
---@class lt.Camera: lt.Node
---@field Fov number # The vertical field of view, in degrees.
---@field Near number # Nothing nearer is drawn.
---@field Far number # Nothing farther is drawn.
---@field Active boolean # Whether the scene is seen through it. While no camera is set so, the first is.

---A source of light.
---@class lt.Light: lt.Node
---@field Kind "Directional"|"Point"|"Spot" # A sun, a bulb or a cone.
---@field Direction lt.Vec3 # The way that it shines, in its own space. `LookAt` overrules it.
---@field Color lt.Color # Of the light.
---@field Intensity number # Multiplies the colour, in linear light.
---@field Range number # Where a point or spot light has faded to nothing, in world units.
---@field InnerAngle number # Degrees across the cone in which a spot light is at full strength.
---@field OuterAngle number # Degrees across the cone outside which it gives no light.

---A simple shape. Those that differ only in place and colour are drawn in one call.
---@class lt.Mesh: lt.Node
---@field Shape "Box"|"Sphere"|"Cylinder"|"Plane" # One unit across, and centred. A `Plane` faces +Y.
---@field Color lt.Color # Multiplies the texture. An alpha below 1 makes it transparent.
---@field Texture string # A PNG, JPEG, TGA, BMP or DDS file.
---@field Tiling lt.Vec2 # How often the texture repeats across and down, to the nearest 1/64.
---@field Specular number # The strength of its highlights.
---@field SpecularPower number # The higher, the smaller the highlights.
---@field Lit boolean # If false, it shows its own colour whatever the lights.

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

---What the nodes of a scene lie in.
---@class lt.World: lt.Object
---@field Background lt.Color # The colour behind everything.
---@field Ambient lt.Color # The light that reaches every surface.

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
---@class lt.Any: lt.QuickGUILayout, lt.Sheet, lt.Window, lt.TitleBar, lt.CloseButton, lt.Panel, lt.Row, lt.Column, lt.Grid, lt.Tabs, lt.Tab, lt.TabButton, lt.Label, lt.Image, lt.Separator, lt.Button, lt.CheckBox, lt.RadioButton, lt.NStateButton, lt.State, lt.ProgressBar, lt.TrackBar, lt.ScrollBar, lt.List, lt.ListItem, lt.DropDown, lt.ComboBox, lt.Menu, lt.MenuList, lt.TextBox, lt.Console, lt.Tooltip, lt.Repeater, lt.Overlay, lt.OverlayPanel, lt.BorderPanel, lt.TextArea, lt.Skin, lt.Rule, lt.Node, lt.Camera, lt.Light, lt.Mesh, lt.Text3D, lt.Prefab, lt.Game, lt.Action, lt.Scene
---@field Align any # Its type depends on the class.
---@field X any # Its type depends on the class.
---@field Y any # Its type depends on the class.
---@field Rotation any # Its type depends on the class.
---@field Scale any # Its type depends on the class.
---@field Width any # Its type depends on the class.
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
---| "Skin"
---| "Rule"
---| "Node"
---| "Camera"
---| "Light"
---| "Mesh"
---| "Text3D"
---| "Prefab"
---| "Game"
---| "Action"
---| "Scene"
