from pygame import *

init()
win=display.set_mode([400,300])
timer=time.Clock()
cell=20
snake=[[100,100],[80,100],[60,100]]
way='right'
apple=[200,100]
apples=0
turns={K_LEFT:'left',K_RIGHT:'right',K_UP:'up',K_DOWN:'down'}
steps={'left':(-1,0),'right':(1,0),'up':(0,-1),'down':(0,1)}
myfont=font.SysFont('comicsans',20)

game=True
while game:
  for e in event.get():
    if e.type==QUIT: game=False
    elif e.type==KEYDOWN and e.key in turns:
      way=turns[e.key]
  head=[(snake[0][0]+steps[way][0]*cell)%400,(snake[0][1]+steps[way][1]*cell)%300]
  if head in snake:
    snake=snake[:2]
  snake.insert(0,head)
  if head==apple:
    apples+=1
    apple=[apples*140%400,apples*100%300]
  else:
    snake.pop()
  win.fill(Color('#103010'))
  for x in range(0,400,100):
    draw.line(win,(30,70,30),(x,0),(x,300))
  for i,part in enumerate(snake):
    win.fill((0,255-i*8%128,0),[part[0],part[1],cell-1,cell-1])
  draw.ellipse(win,Color(255,0,0),(apple[0],apple[1]+2,cell,cell-4))
  win.blit(myfont.render('apples: %d'%apples,1,(255,255,255)),[5,5])
  display.update()
  timer.tick(10)
