# RUN: yaml2obj %s --docnum=2 -DREGISTER=7 -o %t # é😀
--- !dxcontainer
Parts: []
--- !dxcontainer
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: UAV
          Descriptor: { ShaderRegister: [[REGISTER=0]] }
