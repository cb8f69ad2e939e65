# A Shader Model 5 compute shader: a loop that sums the numbers up to
# each thread's.
#
# No GPU has run it.
#
#   RWByteAddressBuffer sums : register(u0);
#   [numthreads(64, 1, 1)]
#   void main(uint id : SV_DispatchThreadID) {
#     uint sum = 0;
#     for (uint n = id; n != 0; n--) sum += n;
#     sums.Store(id * 4, sum);
#   }
Parts:
  # A compute shader has no stage before or after it, so its signatures
  # are empty.
  - Name: ISGN
  - Name: OSGN
  - Name: SHEX
    Assembly: |
      cs_5_0
      dcl_globalFlags refactoringAllowed
      dcl_uav_raw u0
      dcl_input vThreadID.x
      dcl_temps 1
      dcl_thread_group 64, 1, 1
      mov r0.x, l(0)         // sum
      mov r0.y, vThreadID.x  // n
      loop
        breakc_z r0.y
        iadd r0.x, r0.x, r0.y
        iadd r0.y, r0.y, l(-1)
      endloop
      ishl r0.y, vThreadID.x, l(2)  // id * 4
      store_raw u0.x, r0.y, r0.x
      ret
