<p:txBody>
  <a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:normAutofit/></a:bodyPr>
  <a:lstStyle/>
  {{paragraphs}}
</p:txBody>
