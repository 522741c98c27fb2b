<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{id}}" name="{{name}}"/>
    <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph {{role}}/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>{{frame}}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
  <p:txBody>
    <a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:normAutofit/></a:bodyPr>
    <a:lstStyle/>
    {{paragraphs}}
  </p:txBody>
</p:sp>
