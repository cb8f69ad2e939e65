package sm4

// table has a row for each opcode, in order, and "-" for one that is reserved. The columns are:
//
//   - the name that fxc prints, and other spellings, in lower case;
//   - the least shader model, and then any of: the stages that have it, its Flow,
//     its layout, and the controls that are written with its name;
//   - the parameters, as name:type;
//   - a line of help.
//
// An operand's type is f, i, u, d, x (any) or o (object), as a capital if it is
// written, or @ if it is declared. A plain word's is n, #prefix, =f, size, space,
// sv or ret. A name alone is a control. "~" means that no comma comes before a
// parameter, and "?" that only 5.1 has it.
const table = `
add|40|dest:F a:f b:f|Adds floats.
and|40|dest:U a:u b:u|Keeps the bits that are set in both values.
break|40||Leaves the innermost loop or switch.
breakc|40 test|condition:u|Leaves the innermost loop or switch if the condition holds.
call|40|label:o|Runs the subroutine at a label.
callc|40 test|condition:u label:o|Runs the subroutine at a label if the condition holds.
case|40|value:i|Marks where a switch goes for one value.
continue|40||Goes back to the start of the innermost loop.
continuec|40 test|condition:u|Goes back to the start of the innermost loop if the condition holds.
cut|40 gs||Ends the current strip.
default|40||Marks where a switch goes if no case matches.
deriv_rtx|40 ps|dest:F value:f|Gives how fast a value changes from left to right.
deriv_rty|40 ps|dest:F value:f|Gives how fast a value changes from top to bottom.
discard|40 ps test|condition:u|Throws the pixel away if the condition holds.
div|40|dest:F a:f b:f|Divides a by b.
dp2|40|dest:F a:f b:f|Gives the dot product of two components.
dp3|40|dest:F a:f b:f|Gives the dot product of three components.
dp4|40|dest:F a:f b:f|Gives the dot product of four components.
else|40 divides||Starts what runs if the condition of an if does not hold.
emit|40 gs||Sends the output registers on as a vertex.
emit_then_cut emitthencut|40 gs||Sends a vertex on, and ends the strip.
endif|40 closes||Ends an if.
endloop|40 closes||Ends a loop, and goes back to its start.
endswitch|40 closes||Ends a switch.
eq|40|truth:U a:f b:f|Sets all bits where floats are equal, and none elsewhere.
exp|40|dest:F value:f|Raises 2 to a power.
frc|40|dest:F value:f|Gives a value minus its floor.
ftoi|40|dest:I value:f|Turns floats into signed integers, rounding towards zero.
ftou|40|dest:U value:f|Turns floats into unsigned integers, rounding towards zero.
ge|40|truth:U a:f b:f|Sets all bits where a >= b, as floats.
iadd|40|dest:I a:i b:i|Adds integers.
if|40 opens test|condition:u|Runs what follows, up to else or endif, if the condition holds.
ieq|40|truth:U a:i b:i|Sets all bits where integers are equal, and none elsewhere.
ige|40|truth:U a:i b:i|Sets all bits where a >= b, as signed integers.
ilt|40|truth:U a:i b:i|Sets all bits where a < b, as signed integers.
imad|40|dest:I a:i b:i c:i|Gives a * b + c, as signed integers.
imax|40|dest:I a:i b:i|Gives the greater signed integer.
imin|40|dest:I a:i b:i|Gives the lesser signed integer.
imul|40|high:I low:I a:i b:i|Multiplies signed integers, and gives both halves of the product.
ine|40|truth:U a:i b:i|Sets all bits where integers differ, and none elsewhere.
ineg|40|dest:I value:i|Negates integers.
ishl|40|dest:I value:i bits:u|Shifts left.
ishr|40|dest:I value:i bits:u|Shifts right, keeping the sign.
itof|40|dest:F value:i|Turns signed integers into floats.
label|40|label:o|Starts a subroutine.
ld|40|dest:X address:i resource:o|Reads one texel, unfiltered. The address's w is the mip level.
ldms ld_ms ld2dms|40|dest:X address:i resource:o sample:i|Reads one sample of a multisampled texel.
log|40|dest:F value:f|Gives the logarithm to base 2.
loop|40 opens||Repeats what follows, up to endloop, until a break.
lt|40|truth:U a:f b:f|Sets all bits where a < b, as floats.
mad|40|dest:F a:f b:f c:f|Gives a * b + c.
min|40|dest:F a:f b:f|Gives the lesser float.
max|40|dest:F a:f b:f|Gives the greater float.
customdata|40 data||Holds a class of data that is not run, as words.
mov|40|dest:X value:x|Copies a value.
movc|40|dest:X condition:x a:x b:x|Copies a where the condition has any bit set, and b elsewhere.
mul|40|dest:F a:f b:f|Multiplies floats.
ne|40|truth:U a:f b:f|Sets all bits where floats differ, and none elsewhere.
nop|40||Does nothing.
not|40|dest:U value:u|Flips every bit.
or|40|dest:U a:u b:u|Keeps the bits that are set in either value.
resinfo|40 sizeFormat|dest:X mip:u resource:o|Gives the size of a mip level, and the number of levels.
ret|40||Ends the subroutine, the phase or the program.
retc|40 test|condition:u|Returns if the condition holds.
round_ne|40|dest:F value:f|Rounds to the nearest whole number, and halves to the even one.
round_ni|40|dest:F value:f|Rounds down.
round_pi|40|dest:F value:f|Rounds up.
round_z|40|dest:F value:f|Rounds towards zero.
rsq|40|dest:F value:f|Gives 1 over the square root.
sample|40 ps|dest:F address:f resource:o sampler:o|Reads a texture through a sampler.
sample_c|40 ps|dest:F address:f resource:o sampler:o reference:f|Compares texels with a reference, and filters the results.
sample_c_lz|40|dest:F address:f resource:o sampler:o reference:f|Compares texels of mip level 0 with a reference, and filters the results.
sample_l|40|dest:F address:f resource:o sampler:o level:f|Samples a texture at a given mip level.
sample_d|40|dest:F address:f resource:o sampler:o ddx:f ddy:f|Samples a texture, choosing the mip level from given gradients.
sample_b|40 ps|dest:F address:f resource:o sampler:o bias:f|Samples a texture, with a bias added to the mip level.
sqrt|40|dest:F value:f|Gives the square root.
switch|40 opens|value:i|Goes to the case that has this value.
sincos|40|sine:F cosine:F angle:f|Gives the sine and cosine of an angle in radians.
udiv|40|quotient:U remainder:U a:u b:u|Divides unsigned integers.
ult|40|truth:U a:u b:u|Sets all bits where a < b, as unsigned integers.
uge|40|truth:U a:u b:u|Sets all bits where a >= b, as unsigned integers.
umul|40|high:U low:U a:u b:u|Multiplies unsigned integers, and gives both halves of the product.
umad|40|dest:U a:u b:u c:u|Gives a * b + c, as unsigned integers.
umax|40|dest:U a:u b:u|Gives the greater unsigned integer.
umin|40|dest:U a:u b:u|Gives the lesser unsigned integer.
ushr|40|dest:U value:u bits:u|Shifts right, bringing in zeros.
utof|40|dest:F value:u|Turns unsigned integers into floats.
xor|40|dest:U a:u b:u|Keeps the bits that are set in just one of the values.
dcl_resource|40 dimension samples|type:ret ~resource:@ space:space?|Declares a texture or typed buffer that is only read.
dcl_constantbuffer|40|buffer:@ size:size? access space:space?|Declares a constant buffer, with its size in vectors of 16 bytes.
dcl_sampler|40|sampler:@ mode space:space?|Declares a sampler.
dcl_indexrange|40|first:@ ~count:n|Lets a run of inputs or outputs be indexed by a register.
dcl_outputtopology|40 gs|topology|Says what the emitted vertices form.
dcl_inputprimitive|40 gs|primitive|Says what each run of the geometry shader is given.
dcl_maxout dcl_maxoutputvertexcount|40 gs|count:n|Gives the most vertices that one run emits.
dcl_input|40|input:@|Declares an input.
dcl_input_sgv|40|input:@ value:sv|Declares an input that the system generates.
dcl_input_siv dcl_input_sv|40|input:@ value:sv|Declares an input that means something to the system.
dcl_input_ps|40 ps|interpolation ~input:@|Declares a pixel shader's input, and how it is interpolated.
dcl_input_ps_sgv|40 ps|interpolation ~input:@ value:sv|Declares a pixel shader's input that the system generates.
dcl_input_ps_siv|40 ps|interpolation ~input:@ value:sv|Declares a pixel shader's input that means something to the system.
dcl_output|40|output:@|Declares an output.
dcl_output_sgv|40|output:@ value:sv|Declares an output that stands for a value the system would generate.
dcl_output_siv dcl_output_sv|40|output:@ value:sv|Declares an output that means something to the system.
dcl_temps|40|count:n|Declares the temporary registers, from r0 up.
dcl_indexableTemp|40|register:#x size:size components:n|Declares an array of temporary registers.
dcl_globalFlags dcl_globalflagsnone|40|flags|Says what the whole program allows or needs.
-
lod|41 ps|dest:F address:f resource:o sampler:o|Gives the mip level that sampling would use, clamped in x and not in y.
gather4|41|dest:X address:f resource:o sampler:o|Gives one channel of the four texels that filtering would blend.
samplepos sample_pos|41 padded|dest:F resource:o sample:u|Gives where in a pixel a sample lies.
sampleinfo sample_info|41 countFormat|dest:X resource:o|Gives the number of samples in each texel.
-
hs_decls|50 hs phase||Starts the declarations that hold for a whole hull shader.
hs_control_point_phase|50 hs phase||Starts the code that runs for each output control point.
hs_fork_phase|50 hs phase||Starts code that computes patch constants.
hs_join_phase|50 hs phase||Starts code that computes patch constants from those of the fork phases.
emit_stream|50 gs|stream:o|Sends the output registers to a stream as a vertex.
cut_stream|50 gs|stream:o|Ends a stream's current strip.
emit_then_cut_stream emitthencut_stream|50 gs|stream:o|Sends a vertex to a stream, and ends the strip.
fcall interface_call|50 call|interface:o site:size|Calls a method through an interface.
bufinfo|50|dest:U resource:o|Gives a buffer's size: in elements, or in bytes if it is raw.
deriv_rtx_coarse|50 ps|dest:F value:f|Gives the change from left to right, once for each 2 by 2 pixels.
deriv_rtx_fine|50 ps|dest:F value:f|Gives the change from left to right, in the pixel's own row.
deriv_rty_coarse|50 ps|dest:F value:f|Gives the change from top to bottom, once for each 2 by 2 pixels.
deriv_rty_fine|50 ps|dest:F value:f|Gives the change from top to bottom, in the pixel's own column.
gather4_c|50|dest:F address:f resource:o sampler:o reference:f|Compares each of four texels with a reference.
gather4_po|50|dest:X address:f offset:i resource:o sampler:o|Gathers four texels, at an offset that is computed.
gather4_po_c|50|dest:F address:f offset:i resource:o sampler:o reference:f|Compares four texels, at an offset that is computed, with a reference.
rcp|50|dest:F value:f|Gives roughly 1 over a value.
f32tof16|50|dest:U value:f|Turns floats into halves, in the low 16 bits.
f16tof32|50|dest:F value:u|Turns halves, in the low 16 bits, into floats.
uaddc|50|dest:U carry:U a:u b:u|Adds unsigned integers, and gives the carry.
usubb|50|dest:U borrow:U a:u b:u|Subtracts unsigned integers, and gives the borrow.
countbits|50|dest:U value:u|Counts the bits that are set.
firstbit_hi|50|dest:U value:u|Finds the first set bit, counting from the top.
firstbit_lo|50|dest:U value:u|Finds the first set bit, counting from the bottom.
firstbit_shi|50|dest:U value:i|Finds the first bit that differs from the sign, counting from the top.
ubfe|50|dest:U width:u offset:u value:u|Takes a field of bits out of a value.
ibfe|50|dest:I width:u offset:u value:i|Takes a field of bits out of a value, and extends its sign.
bfi|50|dest:U width:u offset:u field:u value:u|Puts a field of bits into a value.
bfrev|50|dest:U value:u|Reverses the order of the bits.
swapc|50|first:X second:X condition:x a:x b:x|Copies a and b, swapped where the condition has any bit set.
dcl_stream|50 gs|stream:@|Starts the declarations of a stream's outputs.
dcl_function_body|50|body:#fb|Declares the body of a method.
dcl_function_table|50 table|table:#ft|Lists the body that a class has for each call site.
dcl_interface|50 interface indexed|interface:#fp|Declares an array of interfaces, its call sites, and the tables that may stand behind it.
dcl_input_control_point_count|50 hs ds|points|Gives the control points in an input patch.
dcl_output_control_point_count|50 hs|points|Gives the control points in an output patch.
dcl_tessellator_domain|50 hs ds|domain|Says what shape is tessellated.
dcl_tessellator_partitioning|50 hs|partitioning|Says how the tessellator divides an edge.
dcl_tessellator_output_primitive|50 hs|output|Says what the tessellator makes.
dcl_hs_max_tessfactor|50 hs|factor:=f|Gives the greatest tessellation factor.
dcl_hs_fork_phase_instance_count|50 hs|count:n|Says how many times this fork phase runs.
dcl_hs_join_phase_instance_count|50 hs|count:n|Says how many times this join phase runs.
dcl_thread_group|40 cs|x:n y:n z:n|Gives the size of a thread group.
dcl_uav_typed|50 dimension coherent ordered|type:ret ~uav:@ space:space?|Declares a texture or typed buffer that can be written.
dcl_uav_raw|40 coherent ordered|uav:@ space:space?|Declares a buffer of bytes that can be written.
dcl_uav_structured|40 coherent counter ordered|uav:@ stride:n space:space?|Declares a buffer of structures that can be written.
dcl_tgsm_raw|40 cs|memory:@ bytes:n|Declares bytes that a thread group shares.
dcl_tgsm_structured|40 cs|memory:@ stride:n count:n|Declares structures that a thread group shares.
dcl_resource_raw|40|resource:@ space:space?|Declares a buffer of bytes that is only read.
dcl_resource_structured|40|resource:@ stride:n space:space?|Declares a buffer of structures that is only read.
ld_uav_typed|50|dest:X address:u uav:o|Reads an element of a typed UAV.
store_uav_typed|50|uav:O address:x value:x|Writes an element of a typed UAV.
ld_raw|40|dest:X offset:u buffer:o|Reads up to four words at a byte offset.
store_raw|40|buffer:O offset:u value:x|Writes up to four words at a byte offset.
ld_structured|40|dest:X element:u offset:u buffer:o|Reads up to four words of a structure.
store_structured|40|buffer:O element:u offset:u value:x|Writes up to four words of a structure.
atomic_and|50|memory:O address:u value:u|Ands a value into memory, in one step.
atomic_or|50|memory:O address:u value:u|Ors a value into memory, in one step.
atomic_xor|50|memory:O address:u value:u|Xors a value into memory, in one step.
atomic_cmp_store|50|memory:O address:u expected:u value:u|Stores a value if memory holds the expected one, in one step.
atomic_iadd|50|memory:O address:u value:i|Adds to memory, in one step.
atomic_imax|50|memory:O address:u value:i|Keeps the greater signed integer in memory, in one step.
atomic_imin|50|memory:O address:u value:i|Keeps the lesser signed integer in memory, in one step.
atomic_umax|50|memory:O address:u value:u|Keeps the greater unsigned integer in memory, in one step.
atomic_umin|50|memory:O address:u value:u|Keeps the lesser unsigned integer in memory, in one step.
imm_atomic_alloc|50|dest:U uav:O|Adds 1 to a buffer's counter, and gives the old count.
imm_atomic_consume|50|dest:U uav:O|Takes 1 from a buffer's counter, and gives the new count.
imm_atomic_iadd|50|old:I memory:O address:u value:i|Adds to memory, and gives what was there.
imm_atomic_and|50|old:U memory:O address:u value:u|Ands a value into memory, and gives what was there.
imm_atomic_or|50|old:U memory:O address:u value:u|Ors a value into memory, and gives what was there.
imm_atomic_xor|50|old:U memory:O address:u value:u|Xors a value into memory, and gives what was there.
imm_atomic_exch|50|old:U memory:O address:u value:u|Stores a value, and gives what was there.
imm_atomic_cmp_exch|50|old:U memory:O address:u expected:u value:u|Stores a value if memory holds the expected one, and gives what was there.
imm_atomic_imax|50|old:I memory:O address:u value:i|Keeps the greater signed integer in memory, and gives what was there.
imm_atomic_imin|50|old:I memory:O address:u value:i|Keeps the lesser signed integer in memory, and gives what was there.
imm_atomic_umax|50|old:U memory:O address:u value:u|Keeps the greater unsigned integer in memory, and gives what was there.
imm_atomic_umin|50|old:U memory:O address:u value:u|Keeps the lesser unsigned integer in memory, and gives what was there.
sync|40 globalFence groupFence sharedFence threads||Waits for memory accesses to finish, or for the other threads of the group.
dadd|50|dest:D a:d b:d|Adds doubles.
dmax|50|dest:D a:d b:d|Gives the greater double.
dmin|50|dest:D a:d b:d|Gives the lesser double.
dmul|50|dest:D a:d b:d|Multiplies doubles.
deq|50|truth:U a:d b:d|Sets all bits where doubles are equal, and none elsewhere.
dge|50|truth:U a:d b:d|Sets all bits where a >= b, as doubles.
dlt|50|truth:U a:d b:d|Sets all bits where a < b, as doubles.
dne|50|truth:U a:d b:d|Sets all bits where doubles differ, and none elsewhere.
dmov|50|dest:D value:d|Copies doubles.
dmovc|50|dest:D condition:x a:d b:d|Copies the double a where the condition has any bit set, and b elsewhere.
dtof|50|dest:F value:d|Turns doubles into floats.
ftod|50|dest:D value:f|Turns floats into doubles.
eval_snapped|50 ps|dest:F input:f offset:i|Interpolates an input at an offset, in sixteenths of a pixel.
eval_sample_index|50 ps|dest:F input:f sample:u|Interpolates an input at a sample.
eval_centroid|50 ps|dest:F input:f|Interpolates an input within the covered part of the pixel.
dcl_gsinstances|50 gs|count:n|Says how many times the geometry shader runs for each primitive.
abort|40||Stops the draw or dispatch, for debugging.
debug_break debugbreak|40||Stops in a debugger.
-
ddiv|50|dest:D a:d b:d|Divides doubles.
dfma|50|dest:D a:d b:d c:d|Gives a * b + c as doubles, rounding only once.
drcp|50|dest:D value:d|Gives 1 over a double.
msad|50|dest:U reference:u value:u sum:u|Adds up the differences between bytes, but for those that are 0 in the reference.
dtoi|50|dest:I value:d|Turns doubles into signed integers.
dtou|50|dest:U value:d|Turns doubles into unsigned integers.
itod|50|dest:D value:i|Turns signed integers into doubles.
utod|50|dest:D value:u|Turns unsigned integers into doubles.
-
gather4_s|50|dest:X status:U address:f resource:o sampler:o|As gather4, with a status that says if the tiles were mapped.
gather4_c_s|50|dest:F status:U address:f resource:o sampler:o reference:f|As gather4_c, with a status that says if the tiles were mapped.
gather4_po_s|50|dest:X status:U address:f offset:i resource:o sampler:o|As gather4_po, with a status that says if the tiles were mapped.
gather4_po_c_s|50|dest:F status:U address:f offset:i resource:o sampler:o reference:f|As gather4_po_c, with a status that says if the tiles were mapped.
ld_s|50|dest:X status:U address:i resource:o|As ld, with a status that says if the tiles were mapped.
ldms_s ld_ms_s ld2dms_s|50|dest:X status:U address:i resource:o sample:i|As ldms, with a status that says if the tiles were mapped.
ld_uav_typed_s|50|dest:X status:U address:u uav:o|As ld_uav_typed, with a status that says if the tiles were mapped.
ld_raw_s|50|dest:X status:U offset:u buffer:o|As ld_raw, with a status that says if the tiles were mapped.
ld_structured_s|50|dest:X status:U element:u offset:u buffer:o|As ld_structured, with a status that says if the tiles were mapped.
sample_l_s|50 padded|dest:F status:U address:f resource:o sampler:o level:f|As sample_l, with a status that says if the tiles were mapped.
sample_c_lz_s|50 padded|dest:F status:U address:f resource:o sampler:o reference:f|As sample_c_lz, with a status that says if the tiles were mapped.
sample_cl_s|50 ps padded|dest:F status:U address:f resource:o sampler:o clamp:f|As sample, with a least mip level and a status for tiles.
sample_b_cl_s|50 ps padded|dest:F status:U address:f resource:o sampler:o bias:f clamp:f|As sample_b, with a least mip level and a status for tiles.
sample_d_cl_s|50 padded|dest:F status:U address:f resource:o sampler:o ddx:f ddy:f clamp:f|As sample_d, with a least mip level and a status for tiles.
sample_c_cl_s|50 ps padded|dest:F status:U address:f resource:o sampler:o reference:f clamp:f|As sample_c, with a least mip level and a status for tiles.
check_access_fully_mapped|50|truth:U status:u|Sets all bits if a status says that every tile was mapped.
dcl_immediateConstantBuffer|40 constants||Holds the vectors that the program reads as icb.
printf|40 message|value:x|Sends a formatted message to the debug layer.
errorf|40 message|value:x|Sends a formatted error to the debug layer.
`
