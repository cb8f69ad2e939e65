package explain

// Each line of these tables has a word, then what it means. Completion offers them in this order.

const instructions = `
call Calls a function. Most of what a shader does is a call to an operation, whose name starts with dx.op.
fadd Adds floats.
fsub Subtracts floats.
fmul Multiplies floats.
fdiv Divides floats.
frem The remainder of dividing floats.
add Adds integers.
sub Subtracts integers.
mul Multiplies integers.
udiv Divides unsigned integers.
sdiv Divides signed integers.
urem The remainder of dividing unsigned integers.
srem The remainder of dividing signed integers.
shl Shifts bits left.
lshr Shifts bits right, and fills with zeros.
ashr Shifts bits right, and fills with the sign.
and The bits that are set in both.
or The bits that are set in either.
xor The bits that differ.
icmp Compares integers, and gives an i1.
fcmp Compares floats, and gives an i1.
select The second operand if the first is true, and otherwise the third.
phi The value that is listed for the block that ran before this one.
br Goes to a block, or by a condition to one of two.
switch Goes to the block that is listed for a value, or else to the first.
ret Leaves the function.
unreachable Ends a block whose end is never reached.
extractvalue One field of a struct or an array, counted from 0.
insertvalue A struct or an array with one field replaced.
extractelement One element of a vector.
insertelement A vector with one element replaced.
shufflevector A vector of elements picked from two others.
alloca Makes room for a variable of the function, and gives a pointer to it.
load Reads what a pointer points to.
store Writes a value where a pointer points.
getelementptr A pointer to an element or a field. It reads no memory.
atomicrmw Changes a value in memory in one step, and gives the old one.
cmpxchg Replaces a value in memory if it equals another, in one step.
fence Keeps accesses to memory in order.
trunc Drops an integer's high bits.
zext Widens an integer with zeros.
sext Widens an integer with its sign.
fptrunc Rounds a float to a narrower type.
fpext Widens a float.
fptoui A float as an unsigned integer, rounded towards zero.
fptosi A float as a signed integer, rounded towards zero.
uitofp An unsigned integer as a float.
sitofp A signed integer as a float.
bitcast The same bits as another type.
ptrtoint A pointer as an integer.
inttoptr An integer as a pointer.
addrspacecast A pointer in another address space.
`

const statements = `
define Starts a function that has a body.
declare Names a function whose body is elsewhere. An operation needs no declaration.
attributes A numbered group of facts about functions.
target What the module was compiled for.
`

const typeWords = `
float A float of 32 bits.
i32 An integer of 32 bits. Each instruction decides whether it is signed.
i1 True or false.
i8 An integer of 8 bits.
i16 An integer of 16 bits.
i64 An integer of 64 bits.
half A float of 16 bits.
double A float of 64 bits.
void No value.
label The type of a block.
`

const otherWords = `
undef A value that does not matter, such as an argument that is not used.
true The i1 whose bit is set.
false The i1 whose bit is clear.
null No pointer, or no metadata.
zeroinitializer Zero in every field or element.
to Comes before the type to convert to.
fast Lets the driver reorder the arithmetic, and assume that there is no NaN or infinity.
nuw Promises that the unsigned result fits.
nsw Promises that the signed result fits.
exact Promises that nothing is left over.
inbounds Promises that the pointer stays inside its variable.
align The address is a multiple of this many bytes.
addrspace The kind of memory: 0 is the thread's own, and 3 is groupshared.
nounwind The function throws no exception.
readnone The function neither reads nor writes memory.
readonly The function writes no memory.
noduplicate A call must not be copied into several branches.
`

const integerTests = `
eq Equal.
ne Not equal.
ugt Greater, without sign.
uge Greater or equal, without sign.
ult Less, without sign.
ule Less or equal, without sign.
sgt Greater, with sign.
sge Greater or equal, with sign.
slt Less, with sign.
sle Less or equal, with sign.
`

const floatTests = `
oeq Equal.
one Less or greater.
ogt Greater.
oge Greater or equal.
olt Less.
ole Less or equal.
ord Neither is a NaN.
ueq Equal, or either is a NaN.
une Not equal, or either is a NaN.
ugt Greater, or either is a NaN.
uge Greater or equal, or either is a NaN.
ult Less, or either is a NaN.
ule Less or equal, or either is a NaN.
uno Either is a NaN.
`

// arguments explains those whose names do not, or after "=" names their enumeration.
const arguments = `
inputSigId The id of an element of the signature, in !dx.entryPoints.
outputSigId The id of an element of the signature, in !dx.entryPoints.
rowIndex The row within the element.
colIndex The component within the element.
gsVertexAxis The vertex or control point, in a stage that reads several.
resourceClass =class
rangeId The resource's id among those of its class, in !dx.resources.
nonUniformIndex Whether the index may differ between lanes.
regIndex The number of the row.
wot The offset within an element of a structured buffer, in bytes.
elementOffset The offset within an element of a structured buffer, in bytes.
clamp The lowest mip level to use.
channel =component
RayFlags =rayFlags
constRayFlags =rayFlags
`

// tests returns the table of what a line's comparison can test for, if it is one.
func (l *line) tests() string {
	switch {
	case l.is(l.head(), "icmp"):
		return integerTests
	case l.is(l.head(), "fcmp"):
		return floatTests
	}
	return ""
}
