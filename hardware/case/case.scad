// Umpire's case. Set the sizes of your parts here, then run `make hardware`, which checks the fit
// and writes the STL files. Millimetres. z = 0 is the board's front face, and y runs up the screen.

// A view, a printed part, or a stand-in from stand_ins.scad
part = "assembled"; // [assembled, overturned, exploded, section, front, back, door, caps, spacer]

/* [Panel] */
// From the carrier to the back of the module: the plastic of its header
panel_lift = 2.5;
// The module's board and glass together
panel_thickness = 2.9;
// The module's board
panel_size = [27.5, 28];
// From the header's pins to the board's top edge
panel_header_inset = 1.5;
// From the header's pins down to the middle of the lit area
picture_drop = 10.8;
// The lit area
picture_size = [21.74, 10.86];
// How far the lit area may be from there, on each side, and still be seen at a slant
window_margin = 1;

/* [Switches] */
// From the board to the top of a 6 x 6 switch's plunger
button_height = 5;
// The same for ROLL's 12 x 12 switch
roll_height = 5;
// From the board to the top of either switch's body
switch_body_height = 3.9;
// How far a plunger goes down
switch_travel = 0.35;
// The power switch's body: width, depth and height
power_body = [8.6, 4.4, 4.7];
// Its slider: width, length out of the body, and height
slider = [2, 4, 2];
slider_travel = 2;
// From the board to the middle of the slider
slider_level = 2.3;

/* [Pico and cells] */
socket_height = 8.5;
// The plastic of the Pico's own pins
header_height = 2.54;
// The tallest thing on a Pico: the debug socket of one sold with pins. Without it, 2.8
pico_parts_height = 4.3;
// The moulding of a micro-USB plug: width and thickness
plug_size = [11, 8.5];
// The holder: width, length, and height with its cells and tape
holder_size = [37.5, 52.5, 14];
// The most that a clipped lead stands out of the board
lead_length = 2;

/* [Printing] */
// Between parts that must not bind, on each side
clearance = 0.25;
// Between a flange and the inside of the front
cap_play = 0.3;
// How far the caps stand out of the front
cap_rise = 2;
// The hole in which an M3 screw cuts its own thread
pilot_diameter = 2.7;
// How far the door's catch reaches into the back
catch_depth = 0.6;
// Overall, of an M3 countersunk screw
screw_length = 12;
font = "DejaVu Sans:style=Bold";

/* [Hidden] */
$fn = 32;

include <positions.scad>
include <shapes.scad>
include <front.scad>
include <back.scad>
include <door.scad>
include <caps.scad>
include <stand_ins.scad>
include <views.scad>
