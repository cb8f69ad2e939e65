# A root signature: a DXContainer that holds just this one part.
#
# Change a value and watch its bytes change. Click a byte to find
# its line. Or drop a shader from DXC or fxc onto this page.
#
# Sizes, counts, offsets and the digest are worked out for you.
--- !dxcontainer
Parts:
  - Name: RTS0
    RootSignature:
      Version: 2  # root signature 1.1
      AllowInputAssemblerInputLayout: true
      Parameters:
        # A 4x4 matrix for the vertex shader, in b0.
        - ParameterType: Constants32Bit
          ShaderVisibility: Vertex
          Constants:
            Num32BitValues: 16
            ShaderRegister: 0
        # A constant buffer for every stage, in b1.
        - ParameterType: CBV
          ShaderVisibility: All
          Descriptor:
            ShaderRegister: 1
        # Four textures for the pixel shader, in t0 to t3.
        - ParameterType: DescriptorTable
          ShaderVisibility: Pixel
          Table:
            Ranges:
              - RangeType: SRV
                NumDescriptors: 4
                BaseShaderRegister: 0
      Samplers:
        # One static sampler to read them with, in s0.
        - ShaderRegister: 0
          ShaderVisibility: Pixel
          AddressU: Clamp
          AddressV: Clamp
