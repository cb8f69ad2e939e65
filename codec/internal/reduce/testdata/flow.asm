ps_5_0
dcl_globalFlags refactoringAllowed
dcl_constantbuffer CB0[2], dynamicIndexed
dcl_sampler s0, mode_default
dcl_resource_texture2d (float,float,float,float) t0
dcl_resource_texture2d (float,float,float,float) t1
dcl_input_ps linear v0.xy
dcl_input_ps constant v1.x
dcl_output o0.xyzw
dcl_temps 2
mov r0.xyzw, cb0[v1.x + 0].xyzw
loop
  breakc_nz r0.x
  switch r0.y
    case l(1)
    continue
    case l(2)
    if_z r0.z
      break
    else
      sample r0.xyzw, v0.xyxx, t1.xyzw, s0
    endif
    break
    default
    call l0
    break
  endswitch
endloop
mov o0.xyzw, r0.xyzw
ret
label l0
sample r1.xyzw, v0.xyxx, t0.xyzw, s0
ret
