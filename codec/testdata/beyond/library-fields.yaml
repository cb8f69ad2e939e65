# Every table of RDAT, with no offset counted by hand.
Parts:
  - Name: RDAT
    RuntimeData:
      Sections:
        - Type: Strings
        - Type: Resources
          Resources:
            - { Class: SRV, Kind: TextureCube, Name: sky, LowerBound: 3, UpperBound: 3 }
            - { Class: SRV, Kind: Texture2D, Name: ground, Flags: { DynamicIndexing: true } }
        - Type: Functions
          Functions:
            - { MangledName: shade, Name: shade, Resources: [ 0, 1 ], Calls: [ { Name: noise } ], ShaderKind: ClosestHit, PayloadSize: 16, AttributeSize: 8 }
            - { MangledName: spread, Name: spread, ShaderKind: Node, Stages: { Node: true }, StageData: 0 }
        - Type: IndexArrays
        - Type: RawBytes
        - Type: Subobjects
          Subobjects:
            - { Kind: StateObjectConfig, Name: state, Flags: 1 }
            - Kind: GlobalRootSignature
              Name: root
              RootSignature:
                Version: 2
                Parameters:
                  - { ParameterType: Constants32Bit, ShaderVisibility: All, Constants: { Num32BitValues: 4 } }
            - { Kind: ExportAssociation, Name: link, Subobject: root, Exports: [ { Name: shade } ] }
            - { Kind: ShaderConfig, Name: sizes, MaxPayloadSize: 16, MaxAttributeSize: 8 }
            - { Kind: PipelineConfig, Name: depth, MaxRecursionDepth: 1 }
            - { Kind: HitGroup, Name: group, ClosestHit: shade }
        - Type: NodeIDs
          NodeIDs: [ { Name: spread } ]
        - Type: NodeFunctionAttributes
          NodeFunctionAttributes: [ { Kind: NodeID, Value: 0 }, { Kind: NumThreads, Value: [ 8, 8, 1 ] } ]
        - Type: NodeIOAttributes
          NodeIOAttributes: [ { Kind: RecordSize, Value: 12 }, { Kind: DispatchGrid, Components: 23 } ]
        - Type: NodeIO
          NodeIO: [ { Flags: 0x61, Attributes: [ 0, 1 ] } ]
        - Type: Nodes
          Nodes: [ { LaunchType: Broadcasting, Attributes: [ 0, 1 ], Inputs: [ 0 ] } ]
