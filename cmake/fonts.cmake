set(HITBOX_FONTS
  DejaVuSans.ttf SourceCodePro-Bold.ttf SourceCodePro-Medium.ttf
  Ubuntu-B.ttf Ubuntu-M.ttf Ubuntu-R.ttf Ubuntu-RI.ttf)
