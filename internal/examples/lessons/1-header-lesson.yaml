# The header: a lesson. Its steps are above.
Header:
  Hash: zero
Parts:
  - Name: SFI0
    Flags: { WaveOps: true }
  - Name: NOTE
    Content: 68 69 21 00

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: The header
  Steps:
    - Field: Header.Magic
      Text: Every container starts with the letters DXBC, or 44 58 42 43, even one that holds
        DXIL. They are all that tells a loader what kind of file this is.
    - Field: Header.Hash
      Text: Sixteen bytes of checksum follow, taken over everything after them. Here they are
        zeros, which only some runtimes accept. A right checksum shows no more than that the
        bytes have not changed since it was made.
    - Field: Header.FileSize
      Text: The size of the whole file. Numbers are little-endian, so the first byte is the
        lowest, and 44 00 00 00 is 0x44, or 68.
    - Field: Header.PartOffsets
      Text: After the number of parts comes a table with the offset of each. A reader can
        jump to the part that it wants, and need not understand the others, such as
        NOTE, which was made up for this lesson.
    - Field: Parts[0].Name
      Text: The first offset, 0x28, leads here. Each part starts with four characters that say
        what it holds. SFI0 is the feature flags.
    - Field: Parts[0].Size
      Text: Then comes the size of the data, which does not count these eight bytes. That is
        the whole format; everything else lies inside parts.
  Exercise:
    Text: Your turn. Watch the header while you edit, since it follows your changes.
    Goals:
      - Text: Make NOTE hold eight bytes.
        Field: Parts[1].Size
        Value: 8
        Also:
          - { Field: "Parts[1].Name", Value: NOTE, Avoid: part-size }
      - Text: Have the checksum computed, with auto in place of zero.
        Field: Header.Hash
        Value: auto
      - { Text: Leave no warning., Avoid: warnings }
