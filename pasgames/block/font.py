"""BLOCK's letters."""

from shared.art.lettering import read_font

HEIGHT = 7
FONT = read_font("""
A      B      C      D      E      F      G      H      I      J      K      L      M
.xxxx. xxxxx. .xxxx. xxxxx. xxxxxx xxxxxx .xxxx. x....x xxxxxx ..xxxx x....x x..... x....x
x....x x....x x....x x....x x..... x..... x....x x....x ..xx.. ....x. x...x. x..... xx..xx
x....x x....x x..... x....x x..... x..... x..... x....x ..xx.. ....x. x..x.. x..... x.xx.x
xxxxxx xxxxx. x..... x....x xxxxx. xxxxx. x..xxx xxxxxx ..xx.. ....x. xxx... x..... x.xx.x
x....x x....x x..... x....x x..... x..... x....x x....x ..xx.. ....x. x..x.. x..... x....x
x....x x....x x....x x....x x..... x..... x....x x....x ..xx.. x...x. x...x. x..... x....x
x....x xxxxx. .xxxx. xxxxx. xxxxxx x..... .xxxx. x....x xxxxxx .xxx.. x....x xxxxxx x....x

N      O      P      Q      R      S      T      U      V      W      X      Y      Z
x....x .xxxx. xxxxx. .xxxx. xxxxx. .xxxx. xxxxxx x....x x....x x....x x....x x....x xxxxxx
xx...x x....x x....x x....x x....x x....x ..xx.. x....x x....x x....x x....x x....x .....x
x.x..x x....x x....x x....x x....x x..... ..xx.. x....x x....x x....x .x..x. .x..x. ....x.
x..x.x x....x xxxxx. x....x xxxxx. .xxxx. ..xx.. x....x x....x x.xx.x ..xx.. ..xx.. ..xx..
x...xx x....x x..... x..x.x x..x.. .....x ..xx.. x....x .x..x. x.xx.x .x..x. ..xx.. .x....
x....x x....x x..... x...x. x...x. x....x ..xx.. x....x .x..x. xx..xx x....x ..xx.. x.....
x....x .xxxx. x..... .xxx.x x....x .xxxx. ..xx.. .xxxx. ..xx.. x....x x....x ..xx.. xxxxxx

0      1      2      3      4      5      6      7      8      9      .  ,  !  -
.xxxx. ..xx.. .xxxx. .xxxx. ...xx. xxxxxx ..xxx. xxxxxx .xxxx. .xxxx. .. .. xx ....
x....x .xxx.. x....x x....x ..x.x. x..... .x.... .....x x....x x....x .. .. xx ....
x...xx ..xx.. .....x .....x .x..x. xxxxx. x..... ....x. x....x x....x .. .. xx ....
x.xx.x ..xx.. ...xx. ..xxx. x...x. .....x xxxxx. ...x.. .xxxx. .xxxxx .. .. xx xxxx
xx...x ..xx.. .xx... .....x xxxxxx .....x x....x ..x... x....x .....x .. xx xx ....
x....x ..xx.. x..... x....x ....x. x....x x....x ..x... x....x ....x. xx xx .. ....
.xxxx. xxxxxx xxxxxx .xxxx. ....x. .xxxx. .xxxx. ..x... .xxxx. .xxx.. xx x. xx ....

?      '  "     :  ;  (   )   &      +     =     /      *     #      @      $     %
.xxxx. xx xx.xx .. .. ..x x.. .xx... ..... ..... .....x ..... .x..x. .xxxx. ..x.. xx...x
x....x xx xx.xx xx xx .x. .x. x..x.. ..x.. ..... .....x x.x.x .x..x. x....x .xxxx xx...x
.....x x. x..x. xx xx x.. ..x x.x... ..x.. xxxxx ....x. .xxx. xxxxxx x.xxxx x.x.. ....x.
...xx. .. ..... .. .. x.. ..x .x.... xxxxx ..... ..xx.. xxxxx .x..x. x.x..x .xxx. ..xx..
..xx.. .. ..... xx xx x.. ..x x.x..x ..x.. xxxxx .x.... .xxx. xxxxxx x.xxxx ..x.x .x....
...... .. ..... xx xx .x. .x. x..xx. ..x.. ..... x..... x.x.x .x..x. x..... xxxx. x...xx
..xx.. .. ..... .. x. ..x x.. .xxx.x ..... ..... x..... ..... .x..x. .xxxx. ..x.. x...xx
""") | {" ": ("....",) * HEIGHT}
