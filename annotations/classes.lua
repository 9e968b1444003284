---@meta _
-- Written by ./dev reference from the engine's tables. Edit those, not this.

---Anything that a file declares.
---@class lt.Object: lt.Methods
---@field Name string # What `find` knows it by. Unique within its file.
---@field Type string # The name of its type. Read-only.

---The root of a layout file.
---@class lt.QuickGUILayout: lt.Object
---@field ActiveSheet string # The name of the sheet that is shown. By default, the first.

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
---@field OnShown? lt.Handler # It came to be shown.
---@field OnHidden? lt.Handler # It or an ancestor was hidden.
---@field OnEnabled? lt.Handler # It came to be enabled.
---@field OnDisabled? lt.Handler # It or an ancestor was disabled.
---@field OnPositionChanged? lt.Handler # It moved in the window.
---@field OnSizeChanged? lt.Handler # Its size changed.
---@field OnChildAdded? lt.Handler # It gained a child.
---@field OnChildRemoved? lt.Handler # It lost a child.

---A box that holds other widgets, and clips them.
---@class lt.Panel: lt.Widget
---@field Flow "Free"|"Row"|"Column"|"Grid" # How it places its children. `Free` goes by their own X and Y.
---@field Gap number # The space between the children of a row, column or grid.
---@field Align "Auto"|"Start"|"Center"|"End"|"Stretch" # Where children sit across a row or column, or in their cells. `Auto` stretches them, but in a row only panels.
---@field Justify "Start"|"Center"|"End"|"Between" # Where the room that is left along a row or column goes.
---@field Wrap boolean # Whether a full row or column goes on in a further one.
---@field Columns integer # Of a grid; 0 is as many as fit.

---One screen of the interface. It fills the window, and draws nothing of its own.
---@class lt.Sheet: lt.Panel
---@field DesignSize lt.Vec2 # Scales the sheet so that this width and height just fit in the window; 0 leaves a side free.

---A panel with a title bar. It lies directly in a sheet, and comes to the front when pressed.
---@class lt.Window: lt.Panel
---@field Text string # Its title.
---@field TitleBar boolean # Whether it has one.
---@field Closable boolean # Whether the title bar has a close button.
---@field Movable boolean # Whether the title bar drags it.
---@field OnClosed? lt.Handler # The player closed it, which only hides it.

---Text.
---@class lt.Label: lt.Widget
---@field Text string # What it says.
---@field Wrap boolean # Whether lines break at its right edge.
---@field Align "Left"|"Center"|"Right" # Where short lines sit.
---@field VerticalAlign "Auto"|"Top"|"Center"|"Bottom" # Where the text sits. `Auto` is the top in a label that wraps, and otherwise the centre.
---@field LineHeight number # The pixels from one line to the next; 0 is 1.4 times the font's size.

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

---Text to click on. It may hold other widgets, such as an icon.
---@class lt.Button: lt.Label

---A picture.
---@class lt.Image: lt.Widget
---@field Source string # A PNG, JPEG, TGA or BMP file.
---@field Fit "Stretch"|"Contain"|"Cover" # `Contain` shows all of the picture in its proportions; `Cover` fills the widget and crops.
---@field Color lt.Color # Multiplies the picture.

---A number between two others.
---@class lt.Bar: lt.Widget
---@field Min number # The least value.
---@field Max number # The greatest value.
---@field Value number # It is held between `Min` and `Max`.
---@field Orientation "Horizontal"|"Vertical" # The way that it lies.

---A bar that fills from the left, or from the bottom.
---@class lt.ProgressBar: lt.Bar
---@field Color lt.Color # Of the filled part, in place of the skin's.

---The root of a .skin file.
---@class lt.Skin: lt.Object
---@field Extends string # The skin whose rules come before its own.

---One rule of a skin.
---@class lt.Rule: lt.Look
---@field For string # The widget types and parts that it is for, separated by spaces. By default, all.
---@field Style string # Limits it to widgets with this `Style`.
---@field State string # Limits it to widgets in all of these states: Checked, Hover, Focused, Pressed, Disabled.

---A place in the world. Its children move with it.
---@class lt.Node: lt.Object
---@field LookAt lt.Vec3 # A point in its parent's space that its -Z axis keeps facing, until `Rotation`, `Yaw` or `Pitch` is set.
---@field Position lt.Vec3 # In its parent's space.
---@field X number # Of `Position`.
---@field Y number # Of `Position`; up.
---@field Z number # Of `Position`.
---@field Rotation lt.Vec3 # Degrees about X, Y and Z, composed as Ry·Rx·Rz.
---@field Pitch number # Degrees about X.
---@field Yaw number # Degrees about Y.
---@field Roll number # Degrees about Z.
---@field Scale lt.Vec3 # Along its own axes. A negative one mirrors.
---@field Visible boolean # Whether it and its children are drawn, or give light.
---@field WorldPosition lt.Vec3 # Where it is in the world. Read-only.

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
---@field Texture string # A PNG, JPEG, TGA or BMP file.
---@field Tiling lt.Vec2 # How often the texture repeats across and down, to the nearest 1/64.
---@field Specular number # The strength of its highlights.
---@field SpecularPower number # The higher, the smaller the highlights.
---@field Lit boolean # If false, it shows its own colour whatever the lights.

---The root of game.xml, and `lt.game`. It gets the input that the interface does not consume.
---@class lt.Game: lt.Object
---@field Title string # Of the window. By default, the name of the game's folder.
---@field Id string # A name that lasts when the title changes. By default, that of the game's folder. Only a file can set it.
---@field Scene string # The .scene file to start with. Only a file can set it.
---@field Language string # A tag such as zh-TW or ja, for text that names none itself.
---@field Width integer # Of the window, in logical pixels. Reading gives its present width.
---@field Height integer # Of the window, in logical pixels. Reading gives its present height.
---@field FullScreen boolean # F11 and Alt+Enter switch it.
---@field Resizable boolean # Whether the player can resize the window.
---@field VSync boolean # Whether frames wait for the display.
---@field Antialiasing "Auto"|"Off"|"2x"|"4x"|"8x" # Samples for each pixel of the world. `Auto` is 4x on a GPU, and off where the processor draws.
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

---What the nodes of a scene lie in.
---@class lt.World: lt.Object
---@field Background lt.Color # The colour behind everything.
---@field Ambient lt.Color # The light that reaches every surface.

---The root of a .scene file, and `lt.scene`.
---@class lt.Scene: lt.World
---@field Script string # The Lua file with its functions and handlers. Only a file can set it.
---@field Layout string # The layout file of its interface. Only a file can set it.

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
---| "Shown" # It came to be shown.
---| "Hidden" # It or an ancestor was hidden.
---| "Enabled" # It came to be enabled.
---| "Disabled" # It or an ancestor was disabled.
---| "PositionChanged" # It moved in the window.
---| "SizeChanged" # Its size changed.
---| "ChildAdded" # It gained a child.
---| "ChildRemoved" # It lost a child.
---| "Closed" # The player closed it, which only hides it.
---| "FrameStarted" # Before input and `update`.
---| "FrameRenderingQueued" # While the GPU draws. What it changes shows a frame later.
---| "FrameEnded" # After the frame is shown.
---| "Resized" # The window's size or scale changed.
---| "KeyDown" # A key was pressed, or repeats.
---| "KeyUp" # A key was released.
---| "CharacterKey" # A character was typed.

---@alias lt.Key "A"|"B"|"C"|"D"|"E"|"F"|"G"|"H"|"I"|"J"|"K"|"L"|"M"|"N"|"O"|"P"|"Q"|"R"|"S"|"T"|"U"|"V"|"W"|"X"|"Y"|"Z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"F1"|"F2"|"F3"|"F4"|"F5"|"F6"|"F7"|"F8"|"F9"|"F10"|"F11"|"F12"|"Space"|"Enter"|"Escape"|"Tab"|"Backspace"|"Delete"|"Insert"|"Home"|"End"|"PageUp"|"PageDown"|"Left"|"Right"|"Up"|"Down"|"Shift"|"Ctrl"|"Alt"|"Minus"|"Equals"|"Comma"|"Period"|"Slash"|"Backslash"|"Semicolon"|"Quote"|"Backquote"|"LeftBracket"|"RightBracket"|"PadA"|"PadB"|"PadX"|"PadY"|"PadL"|"PadR"|"PadBack"|"PadStart"|"PadLeft"|"PadRight"|"PadUp"|"PadDown"

---@alias lt.MouseButton "Left"|"Right"|"Middle"

---An object whose class is not known until the game runs.
---@class lt.Any: lt.QuickGUILayout, lt.Sheet, lt.Window, lt.TitleBar, lt.CloseButton, lt.Panel, lt.Row, lt.Column, lt.Grid, lt.Label, lt.Button, lt.Image, lt.ProgressBar, lt.Skin, lt.Rule, lt.Node, lt.Camera, lt.Light, lt.Mesh, lt.Game, lt.Scene
---@field Align any # Its type depends on the class.
---@field X any # Its type depends on the class.
---@field Y any # Its type depends on the class.
---@field Width any # Its type depends on the class.
---@field Height any # Its type depends on the class.

---The table that `add` takes.
---@class (partial) lt.Properties: lt.Any

---@alias lt.ClassName
---| "QuickGUILayout"
---| "Sheet"
---| "Window"
---| "Panel"
---| "Row"
---| "Column"
---| "Grid"
---| "Label"
---| "Button"
---| "Image"
---| "ProgressBar"
---| "Skin"
---| "Rule"
---| "Node"
---| "Camera"
---| "Light"
---| "Mesh"
---| "Game"
---| "Scene"
