<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{id}}" name="{{name}}"/>
    <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph {{role}}/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>{{frame}}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
  {{body}}
</p:sp>
