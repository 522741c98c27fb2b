<p:pic>
  <p:nvPicPr>
    {{identity}}
    <p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>
    <p:nvPr/>
  </p:nvPicPr>
  <p:blipFill><a:blip r:embed="{{file}}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
  <p:spPr>{{frame}}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
</p:pic>
