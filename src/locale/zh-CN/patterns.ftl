### The titles and descriptions of the built-in patterns.
### The English is in the pattern files, patterns/CATEGORY/NAME.rle.

## bounded-grids

built-in-glider-in-a-box = 盒中的滑翔机
    .about = 在边界之外都是死细胞的平面上，滑翔机最终变成角落里的一个方块。
built-in-glider-on-a-cross-surface = 交叉曲面上的滑翔机
    .about = 两对边都是扭转的，因此它每次越过边界都会变成镜像。
built-in-glider-on-a-klein-bottle = 克莱因瓶上的滑翔机
    .about = 每次越过扭转的那条边，它都会以镜像的样子回来。
built-in-glider-on-a-sphere = 球面上的滑翔机
    .about = 相邻的边连在一起，因此它每次越过边界都会拐个弯。
built-in-glider-on-a-torus = 环面上的滑翔机
    .about = 它从一条边飞出，又从对边飞回。
built-in-line-in-a-tube = 圆管中的直线
    .about = 网格向左右无限延伸，绕一圈却只有十二格。
built-in-zebra-stripes = 斑马纹
    .about = 这些条纹没有端点，所以能保持静止。改动一个细胞，看它们如何瓦解。

## conduits

built-in-f116 = F116
    .about = 接收一个赫歇尔，用 116 代将它笔直向前送出。
built-in-f117 = F117
    .about = 接收一个赫歇尔，用 117 代将它笔直向前送出。
built-in-fx119 = Fx119
    .about = 接收一个赫歇尔，用 119 代将它镜像翻转并向前送出。
built-in-fx153 = Fx153
    .about = 接收一个赫歇尔，用 153 代将它镜像翻转并向前送出。
built-in-fx158 = Fx158
    .about = 接收一个赫歇尔，用 158 代将它镜像翻转并向前送出。
built-in-fx176 = Fx176
    .about = 接收一个赫歇尔，用 176 代将它镜像翻转并向前送出。
built-in-fx77 = Fx77
    .about = 接收一个赫歇尔，用 77 代将它镜像翻转并向前送出。
built-in-l112 = L112
    .about = 接收一个赫歇尔，用 112 代使它左转。
built-in-l156 = L156
    .about = 接收一个赫歇尔，用 156 代使它左转。
built-in-r190 = R190
    .about = 接收一个赫歇尔，用 190 代使它右转。
built-in-r64 = R64
    .about = 接收一个赫歇尔，用 64 代使它右转。
built-in-rx202 = Rx202
    .about = 接收一个赫歇尔，用 202 代使它右转并镜像翻转。
built-in-glider-to-spaceship = 滑翔机转飞船
    .about = 注射器、F117 管道和 Tanner Jacobi 的转换器把滑翔机变成中型飞船。
built-in-syringe = 注射器
    .about = 把滑翔机变成赫歇尔，供其他管道接收。

## guns

built-in-ak94-gun = AK94 枪
    .about = 一把由 AK47 反应驱动的紧凑的枪。
built-in-b-52-bomber = B-52 轰炸机
    .author = Noam Elkies、David Bell，1996
    .about = 一个 B 七连块来回飞行，每飞一趟就投下一架滑翔机。
built-in-gosper-glider-gun = 高斯帕滑翔机枪
    .about = 两只蜂后相撞，产生一架滑翔机。它首次证明了图样可以无限增长。
built-in-new-gun = 新枪
    .about = 人们发现的第二种枪，由两台双蜂穿梭机组成。
built-in-period-184-gun = 周期 184 枪
    .about = 一把射速很慢的双管枪。
built-in-period-22-gun = 周期 22 枪
    .author = David Eppstein、Jason Summers，2000
    .about = 两个相同的振荡子，火花相遇便产生滑翔机。
built-in-period-24-gun = 周期 24 枪
    .about = 借助几个振荡子，它的射速比高斯帕的枪还快。
built-in-period-256-gun = 周期 256 枪
    .about = 一个赫歇尔沿静物铺成的轨道绕圈，在每个拐角放出一架滑翔机。其中三股滑翔机流被挡住了。
built-in-period-36-gun = 周期 36 枪
    .about = 每射出一架滑翔机，这把枪的整套机构就重复一次。
built-in-period-44-spaceship-gun = 周期 44 飞船枪
    .about = 它发射的不是滑翔机，而是中量级飞船。
built-in-simkin-glider-gun = Simkin 滑翔机枪
    .about = 一个赫歇尔在几个方块之间绕圈，沿途放出滑翔机。一条蛇挡住了两股滑翔机流中的一股。

## infinite-growth

built-in-five-by-five-infinite-growth = 5×5 无限增长
    .about = 从边长五格的正方形开始，永无止境地增长。
built-in-one-row-infinite-growth = 单行无限增长
    .about = 仅仅一行细胞，就能发射出两台转换引擎。
built-in-ten-cell-infinite-growth = 十细胞无限增长
    .about = 在已知能无限增长的图样中，没有比它细胞更少的。它会变成一台铺方块的转换引擎。
built-in-time-bomb = 定时炸弹
    .about = 一颗看似无害的种子，会变成转换引擎并发射滑翔机。
built-in-tubstretcher = 浴缸拉伸器
    .about = 一艘斜向飞船，把浴缸拉成越来越长的驳船。
built-in-wickstretcher = 灯芯拉伸器
    .author = Hartmut Holzwart、Dean Hickerson，1992
    .about = 一端留在原地，另一端不断抽出灯芯。

## longer-ranges

built-in-bosco = Bosco
    .about = 这个振荡子先是出发，在一阵爆发中掉头，再返回原处。这条规则就以它命名。
built-in-bug-gun = 虫子枪
    .about = 它发射虫子，也就是 Bosco 规则中的滑翔机。HashLife 能把它推进到任意一代。
built-in-jitterbug = 吉特巴虫
    .about = 邻域半径为 4 的飞船，沿之字形前进，缓缓向东漂移。
built-in-slow-bug = 慢虫
    .about = 邻域半径为 10 的飞船，移动一格需要将近一千代。

## methuselahs

built-in-acorn = 橡子
    .about = 七个细胞长成一片森林。
built-in-b-heptomino = B 七连块
    .about = 一种常见的爆发反应，驱动着许多播种机和电路。
built-in-bunnies = 小兔子
    .about = 九个细胞，会演变成“兔子”，因此寿命比它多一代。
built-in-century = 世纪
    .about = 六个细胞，寿命约为一百代。
built-in-diehard = 顽固分子
    .about = 七个细胞挣扎许久，最后什么也没留下。
built-in-gliders-by-the-dozen = 一打滑翔机
    .about = 八个细胞放出十二架滑翔机。
built-in-herschel =赫歇尔
    .about = 它在移动时抛出一架滑翔机，还能在静物的引导下沿轨道前进。
built-in-iwona = Iwona
    .about = 一颗稀疏的种子，比 Justyna 还要长寿。
built-in-justyna = Justyna
    .about = 寥寥几个分散的细胞，寿命却极长。
built-in-lidka = Lidka
    .about = 相距很远的两小团细胞，能持续将近三万代。
built-in-multum-in-parvo = 小中见大
    .about = 小小身躯，大有乾坤：七个细胞能持续数千代。
built-in-pi-heptomino = π 七连块
    .about = 一种常见的对称爆发，起初看上去像在向前行进。
built-in-r-pentomino = R 五连块
    .about = 五个细胞翻腾一千多代。滑翔机最早就是在其中发现的。
built-in-rabbits = 兔子
    .about = 九个细胞，能繁衍很长时间。

## more-states

built-in-brians-brain-ship = Brian 之脑飞船
    .author = Brian Silverman 的规则
    .about = 两个激发的细胞，后面跟着两个休息的细胞，以光速前进。
built-in-brians-brain-storm = Brian 之脑风暴
    .author = Brian Silverman 的规则
    .about = 有两个邻居激发时，细胞就会激发，随后休息一代。几个细胞就能变成一大群飞船。
built-in-coloured-gliders = 彩色滑翔机
    .about = 在 Super 规则下，新生细胞继承亲代的颜色。这里有两架滑翔机会留下轨迹，第三架则不会。
built-in-glider-gun-with-history = 带历史轨迹的滑翔机枪
    .about = LifeHistory 的演化与生命游戏相同，但会在细胞存活过的地方留下蓝色标记。
built-in-gun-and-killer-cells = 枪与杀手细胞
    .about = 在 Investigator 规则下，红色细胞会杀死碰到它们的一切，因此任何枪都能变成振荡子。
built-in-star-wars-fortress = 星球大战堡垒
    .author = Mirek Wojtowicz 的规则
    .about = 一堵墙岿然不动，飞船以光速从中飞出。
built-in-wireworld-diodes = WireWorld 时钟与二极管
    .author = Brian Silverman 的规则
    .about = 一个电子沿环路绕圈，并把副本送入两条导线。一个二极管让它通过，另一个则把它挡住。

## oscillators

built-in-60p312 = 60P312
    .about = 细胞很少，周期却很长。
built-in-a-for-all = 人人得 A
    .about = 有两条对称轴的小型振荡子。
built-in-achims-p144 = Achim 的 p144
    .about = 方块之间的一支漫长舞蹈，最早见于狭窄的圆柱面上。
built-in-achims-p16 = Achim 的 p16
    .about = 四小团细胞围成一圈，互相追逐。
built-in-airforce = 空军
    .about = 两个被包围的转子背靠背运转。
built-in-beacon = 灯塔
    .about = 两个方块，相接的角不停闪烁。
built-in-beluchenkos-p37 = Beluchenko 的 p37
    .about = 对称的振荡子，周期是一个较大的素数。
built-in-beluchenkos-p51 = Beluchenko 的 p51
    .about = 大型对称振荡子，每轮循环漫长而热闹。
built-in-bipole = 二节灯柱
    .about = 最短的理发店灯柱。这一族振荡子可以做成任意长度。
built-in-blinker = 信号灯
    .about = 三个细胞排成一线，横竖交替。没有比它更小或更常见的振荡子。
built-in-blocker = 阻挡者
    .about = 倚着一个方块、不断放出火花的小型振荡子。
built-in-burloaferimeter = 面包测量仪
    .about = 最早的周期 7 振荡子之一，静止的外框里有一个小转子。
built-in-caterer = 宴席承办人
    .about = 很小的周期 3 振荡子，会抛出一个火花。
built-in-centinal = 百代哨兵
    .about = 一种双蜂穿梭机，往返一次恰好一百代。
built-in-clock = 时钟
    .about = 六个细胞，仿佛绕着中心嘀嗒走动。
built-in-cross = 十字
    .about = 一个加号的轮廓，不停搏动。
built-in-dinner-table = 餐桌
    .about = 四个吞噬者轮流传递一盘菜。
built-in-diuresis = 利尿
    .about = 在两个十五项全能之间来回往复的反应。
built-in-eureka = 尤里卡
    .about = 一个脉冲星的雏形在四个浴缸之间穿梭。
built-in-figure-eight = 8 字形
    .about = 两个各有九个细胞的正方形角对角相接，爆开后又复原。
built-in-fumarole = 喷气孔
    .about = 一个小小的喷口，喷出由两个细胞组成的火花。
built-in-gabriels-p138 = Gabriel 的 p138
    .about = 四小团细胞爆开又重聚，无需任何东西来稳定它们。
built-in-gourmet = 美食家
    .about = 一个 π 七连块被周围的吞噬者推着，每次转过四分之一圈。
built-in-gray-counter = 格雷码计数器
    .about = 它的中部每次只改变一个细胞，就像两位的格雷码。
built-in-heavyweight-emulator = 重量级模拟器
    .about = 它待在原地，却能放出重量级飞船的火花。
built-in-heavyweight-volcano = 重量级火山
    .about = 宽阔的底座把火花喷到离自身很远的地方。
built-in-hertz-oscillator = 赫兹振荡子
    .author = 康威的小组，1970
    .about = 一个细胞在封闭盒子的两端之间来回晃荡。
built-in-jam = 果酱
    .about = 一个面包，旁边有几个忙碌的细胞。
built-in-koks-galaxy = Kok 星系
    .about = 四根长条旋转成旋臂，再变回原样。
built-in-mazing = 迷阵
    .about = 最少时只有十二个细胞，沿一条对角线对称。
built-in-merzenichs-p18 = Merzenich 的 p18
    .about = 紧凑的振荡子，靠四周的静物保持稳定。
built-in-mold = 霉菌
    .about = 一个面包，上面长了点东西。
built-in-monogram = 花押字
    .about = 紧凑的振荡子，各个相位看起来像字母。
built-in-octagon-ii = 八边形 II
    .author = Sol Goodman、Arthur Taber，1971
    .about = 一个不断胀大又收缩的环。它是最早发现的周期 5 振荡子。
built-in-p54-shuttle = p54 穿梭机
    .about = 经过改造的双蜂，往返一次要多花八代。
built-in-pentadecathlon = 十五项全能
    .about = 由排成一行的十个细胞演化而来。它的火花能让滑翔机掉头。
built-in-phoenix = 凤凰
    .author = 麻省理工学院小组，1971
    .about = 每一代的细胞都会全部死去，图样却永生不灭。
built-in-pinwheel = 风车
    .about = 三个细胞在外壳中旋转，外壳由四个方块固定。
built-in-pulsar = 脉冲星
    .about = 个头大，高度对称，在汤中却出奇地常见。
built-in-quad = 四方阵
    .about = 十六个细胞排成方框，中间不停闪烁。
built-in-queen-bee-shuttle = 蜂后穿梭机
    .about = 蜂后每次掉头都留下一个蜂巢，再由方块将其清除。两台这样的穿梭机就组成了高斯帕的枪。
built-in-rats = 鼠群
    .about = 几个细胞在静止的外壳里窜来窜去。
built-in-rattlesnake = 响尾蛇
    .about = 小型振荡子，周期是少见的 11。
built-in-richs-p16 = Rich 的 p16
    .about = 它是用计算机搜索对称汤时偶然发现的。
built-in-smiley = 笑脸
    .about = 它有一个相位是一张咧嘴笑的脸。
built-in-snacker = 零食客
    .about = 四个吞噬者啃咬一个十五项全能，使它的周期变短。
built-in-spark-coil = 火花线圈
    .about = 火花在固定的两半之间跳动。
built-in-star = 星星
    .about = 一个带有许多尖角的轮廓，一闪一闪。
built-in-tanners-p46 = Tanner 的 p46
    .about = 它的周期与双蜂相同，机制却截然不同。
built-in-toad = 蟾蜍
    .about = 错开的两行细胞，每行三个，仿佛在喘气。
built-in-tumbler = 不倒翁
    .about = 它每七代就上下颠倒一次。
built-in-twin-bees-shuttle = 双蜂穿梭机
    .about = 两个 B 七连块并肩前进，掉头，再返回。
built-in-unix = Unix
    .about = 两个方块不停地吃一个形状，而它又不停地长回来。
built-in-worker-bee = 工蜂
    .about = 排成一行的六个细胞，受四个吞噬者约束。

## other-rules

built-in-alternating-ship = 交替规则飞船
    .about = 偶数代用一条规则，奇数代用另一条。
built-in-critters-glider = 小动物规则滑翔机
    .author = Tommaso Toffoli、Norman Margolus 的规则
    .about = 此规则以四个细胞为一块进行替换，不丢失任何信息，因此任何选区都能倒着运行。
built-in-hexagonal-oscillator = 六边形振荡子
    .about = 它的规则会区分细胞六个邻居的不同排列。放大即可看到六边形。
built-in-highlife-replicator = HighLife 复制子
    .about = 十二个细胞，每十二代沿对角线复制自身一次。
built-in-life-without-death = 不死生命
    .about = 在此规则下细胞永不死亡，因此图样就是它自身生长的记录。
built-in-maze = 迷宫
    .about = 一颗小小的种子长成遍布走廊的迷宫。
built-in-packards-snowflake = Packard 雪花
    .about = 六边形网格上的雪花，为适应方形网格而变得倾斜。
built-in-persian-rug = 波斯地毯
    .about = 一个方块铺展成一张又一张华丽的地毯。
built-in-rule-110 = 规则 110
    .about = 一条能完成任何计算的一维规则。
built-in-rule-30 = 规则 30
    .about = 一个细胞生成一个三角形，左侧井然有序，右侧杂乱随机。
built-in-seeds-explosion = 种子规则爆炸
    .about = 在种子（Seeds）规则下，每个细胞都会立即死亡，但几个细胞仍能无止境地蔓延。
built-in-ulam-warburton-crystal = Ulam-Warburton 晶体
    .about = 四个邻居中恰有一个活着时，细胞就会出生。

## puffers-and-rakes

built-in-backrake = 后向耙
    .about = 它朝一个方向飞行，朝相反的方向发射滑翔机。
built-in-bi-block-puffer = 双方块播种机
    .about = 两个耙发出的滑翔机相撞，铺下成对的方块。
built-in-blinker-puffer = 信号灯播种机
    .about = 它铺下一排整齐的信号灯。
built-in-first-puffer = 第一台播种机
    .about = 最早发现的边移动边留下尾迹的图样。
built-in-frothing-puffer = 泡沫播种机
    .about = 它的尾部似乎随时都会散架，却始终不散。
built-in-noahs-ark = 诺亚方舟
    .about = 两台转换引擎互相维持，在身后留下各种各样的对象。
built-in-puffer-train = 蒸汽火车
    .about = 两艘飞船护送一台引擎，留下又宽又乱的尾迹。它要经过数千代才变得有规律。
built-in-pufferfish = 河豚
    .about = 出自对称汤的小型播种机，只留下方块。
built-in-space-rake = 太空耙
    .about = 给生态学家再添一艘护航飞船，把它的烟雾变成向前飞的滑翔机。

## reflectors-and-eaters

built-in-boojum-reflector = 怖悸反射器
    .about = 一组让滑翔机沿来时的方向折返的静物。
built-in-buckaroo = 牛仔
    .about = 一种蜂后穿梭机，火花能让滑翔机转过直角。滑翔机必须与它 30 代的周期合拍。
built-in-eater-1-with-glider = 吞噬者 1 与滑翔机
    .about = 截断滑翔机流的常用方法。
built-in-eater-2-with-glider = 吞噬者 2 与滑翔机
    .about = 它能吃掉这条航道及旁边三条航道上的滑翔机。
built-in-eater-5 = 吞噬者 5
    .about = 由一个带尾浴缸和一个方块组成。它能吃掉来自两个方向的滑翔机，还能紧挨着其他航道放置。
built-in-parts-sheet = 零件表
    .about = 可复制到电路中的零件。从左起依次是吞噬者、蛇鲨反射器和一把周期 46 的枪。吞噬者和蛇鲨的输入航道上各有一架滑翔机。
built-in-period-4-bumper = 周期 4 保险杠
    .about = 让滑翔机转过直角。滑翔机必须与它 4 代的周期合拍。
built-in-period-8-bouncer = 周期 8 弹射器
    .about = 一个 8 字形和几个静物让滑翔机转过直角。滑翔机必须与它们 8 代的周期合拍。
built-in-rectifier = 整流器
    .about = 它和怖悸反射器一样能让滑翔机掉头，但恢复得更快。
built-in-relay = 接力
    .about = 两个十五项全能把一架滑翔机抛来抛去。
built-in-glider-splitter = 滑翔机分束器
    .about = 注射器和 NW31 转换器把一架滑翔机变成两架：一架继续向前，一架折返。
built-in-snark = 蛇鲨
    .about = 一组让滑翔机转过直角的静物。
built-in-snark-loop = 蛇鲨环路
    .about = 四种形式的蛇鲨让一架滑翔机不停绕圈。

## self-builders

built-in-crossing = 交叉路口
    .author = Renato Nobili 的规则
    .about = 一个脉冲沿 8 字形路线运行。在冯·诺伊曼原本的规则中，导线无法在一个细胞内交叉。
built-in-growing-wire = 生长的导线
    .author = John von Neumann 的规则
    .about = 一个脉冲沿环路绕圈，菱形把它复制到导线中。每个脉冲离开导线末端时，都会再造出一个箭头。
built-in-langtons-loops = 兰顿环
    .about = 信号在护套中循环，每 151 代造出一个副本。没有生长空间的环会死去，就像珊瑚一样。

## showpieces

built-in-fredkins-replicator = Fredkin 复制子
    .about = 在此规则下，任何图样都会复制自身。每当代数是较大的 2 的幂时，都恰好有八个副本。
    .stop-1 =
        万物皆自我复制
        在此规则下，活邻居数为奇数的细胞是活的。
    .stop-2 =
        副本的副本
        第 72 代有八组图样，每组都是最初五个细胞的八个副本。
    .stop-3 =
        三十三层
        八组之中又各有八组，如此重复 33 层。任选一处放大看看。
    .stop-4 =
        第 2^100 代
        一切相互抵消，只剩下八个副本。
built-in-long-line = 长直线
    .about = 普普通通的一行细胞，燃烧成由信号灯和方块组成的 Sierpinski 图样。
built-in-long-lived-ark = 长寿方舟
    .about = 两台转换引擎发出的滑翔机搅动着它们自己的尾迹，持续 70 多万代。
    .stop-1 =
        十六个细胞
        它们变成两台转换引擎，并肩缓缓爬行。
    .stop-2 =
        方舟
        引擎留下一道灰烬，又射出滑翔机把灰烬重新搅动起来。
    .stop-3 =
        迟迟不肯安定
        直到 70 多万代之后，尾迹才变得有规律。
    .stop-4 =
        十亿代
        引擎仍在爬行，身后已有 4.45 亿个细胞。
built-in-rileys-breeder = Riley 繁殖器
    .about = 它不断制造转换引擎，每台引擎又留下一串方块，所以细胞数与时间的平方成正比。
    .stop-1 =
        四十个细胞
        四艘飞船，其中两艘之间夹着一点火花。
    .stop-2 =
        制造工厂的工厂
        它的尾迹变成一台台转换引擎。每台引擎都缓缓爬开，永不停歇地留下方块。
    .stop-3 =
        一万亿代
        这个三角形如今有四万亿亿个细胞。
    .stop-4 =
        尖端
        最初的那几艘飞船仍在工作。
built-in-sawtooth = 锯齿
    .about = 它的细胞数越攀越高，却总是跌回同一个低点。可开启“代数用对数刻度”来观察图表。
built-in-sierpinski-triangle = Sierpinski 三角形
    .about = Wolfram 的规则 90 从一个细胞画出分形，每代一行。
built-in-space-nonfiller = 空间不填充器
    .about = 一个永远增长、内部却空空如也的菱形。
built-in-spacefiller = 空间填充器
    .about = 它以可能达到的最快速度用条纹填满平面。试试跳转一万亿代，再放大看它的一角。
    .stop-1 =
        空间填充器
        它的四个尖端以一半光速飞散，并用条纹填满其间的空间。
    .stop-2 =
        最快的生长
        这个菱形里有一半的细胞是活的。
    .stop-3 =
        第 10^100 代
        如果每个细胞是一个原子，可观测宇宙在这里还远不到一个像素宽。
    .stop-4 =
        尖端
        它仍是那台机器，每个细胞都分毫不差。
built-in-square-snowflake = 方形雪花
    .about = 一个细胞长成分形，每当代数是 2 的幂时，就形成一个完整的正方形。
built-in-total-aperiodic = 完全非周期
    .about = 三个耙让平面上的任何细胞都永远无法进入循环。

## spaceships

built-in-119p4h1v0 = 119P4H1V0
    .about = 最早发现的以四分之一光速沿正交方向飞行的飞船。
built-in-25p3h1v0-1 = 25P3H1V0.1
    .about = 最早由计算机搜索发现的飞船之一。名称标明了它的细胞数、周期和速度。
built-in-30p5h2v0 = 30P5H2V0
    .about = 不对称的小型飞船，每五代移动两格。
built-in-44p5h2v0 = 44P5H2V0
    .about = 最早发现的每五代移动两格的飞船。
built-in-56p6h1v0 = 56P6H1V0
    .about = 和“龙”一样慢，细胞数却只有它的一半左右。
built-in-58p5h1v1 = 58P5H1V1
    .about = 一艘会被滑翔机慢慢超过的斜向飞船。
built-in-big-glider = 大滑翔机
    .about = 人们发现的第二种斜向飞船，比第一种晚了十九年。
built-in-brain = 大脑
    .about = 一艘宽大的飞船，有两片布满褶皱的脑叶。
built-in-canada-goose = 加拿大雁
    .about = 一架滑翔机领头，其余部分紧随其后。
built-in-coe-ship = Coe 飞船
    .about = 它拖着一大团火花，很适合用作播种机的引擎。
built-in-copperhead = 铜头蝮
    .about = 一艘很慢的小型飞船，46 年间一直无人发现。
built-in-dart = 飞镖
    .about = 对称的箭头，以三分之一光速飞行。
built-in-dragon = 龙
    .about = 最早发现的每六代移动一格的飞船。
built-in-ecologist = 生态学家
    .about = 蒸汽火车再添一艘护航飞船，烟雾就被清除得干干净净。
built-in-fireship = 火船
    .about = 一条拖着火焰的铜头蝮。
built-in-glider = 滑翔机
    .about = 最小的飞船，生命游戏中几乎所有的机器都用它作信号。
built-in-heavyweight-spaceship = 重量级飞船
    .about = 同族中无需护航就能飞行的最长的飞船，简称 HWSS。
built-in-hivenudger = 蜂巢推手
    .about = 四艘飞船推着一个半成形的蜂巢前进。
built-in-lightweight-spaceship = 轻量级飞船
    .about = 沿正交方向飞行的最小的飞船，速度为光速的一半，简称 LWSS。
built-in-loafer = 懒汉
    .about = 它推着一个面包前进。这么小的飞船竟然很晚才被发现，令人意外。
built-in-lobster = 龙虾
    .about = 最早发现的速度为七分之一光速的斜向飞船。
built-in-middleweight-spaceship = 中量级飞船
    .about = 比轻量级飞船长一格，腹部下方有一个火花，简称 MWSS。
built-in-orion = 猎户座
    .about = 能与滑翔机齐头并进的斜向飞船。
built-in-pufferfish-spaceship = 河豚飞船
    .about = 几只河豚经过巧妙排列，身后什么也不留下。
built-in-schick-engine = Schick 引擎
    .about = 两艘轻量级飞船拖着一条脉动的尾巴。
built-in-seal = 海豹
    .about = 最早发现的速度为六分之一光速的斜向飞船。
built-in-sir-robin = Robin 爵士
    .author = Adam P. Goucher、Tomas Rokicki，2018
    .about = 第一艘像国际象棋中的马那样移动的小型飞船。
built-in-snail = 蜗牛
    .about = 最早发现的每五代移动一格的飞船。
built-in-spider = 蜘蛛
    .about = 又宽又扁的飞船，以五分之一光速爬行。
built-in-swan = 天鹅
    .about = 修长的斜向飞船，能放出有用的火花。
built-in-turtle = 乌龟
    .about = 敦实的飞船，尾部带有火花。
built-in-two-engine-cordership = 双引擎 Corder 飞船
    .about = 两台转换引擎互相烧掉对方排出的废气。
built-in-wasp = 黄蜂
    .about = 窄长的飞船，向后放出火花。
built-in-weekender = 周末旅行者
    .about = 它每七代移动两格，好比每周有两天周末，因而得名。
built-in-x66 = x66
    .about = 与轻量级飞船一样快的小型飞船，但构造不同。

## still-lifes

built-in-aircraft-carrier = 航空母舰
    .about = 两组细胞，每组三个。单独一组会长成方块，合在一起却保持静止。
built-in-bakery = 面包房
    .about = 四个面包，两两相接。
built-in-barge = 驳船
    .about = 沿对角线拉长的浴缸。
built-in-beehive = 蜂巢
    .about = 六个细胞围成六边形，是常见程度仅次于方块的静物。
built-in-beehive-with-tail = 带尾蜂巢
    .about = 长着吞噬者尾巴的蜂巢。
built-in-bi-pond = 双池塘
    .about = 两个池塘，一角相接。
built-in-big-s = 大 S
    .about = 十四个细胞，拼出了自己的名字。
built-in-block = 方块
    .about = 四个细胞排成正方形。它是随机汤留下的最常见的对象。
built-in-block-on-table = 桌上方块
    .about = 桌子单独存在时并不稳定，因此两者算作一个对象。
built-in-boat = 小船
    .about = 唯一由五个细胞组成的静物。
built-in-boat-tie = 小船结
    .about = 两只小船，船头对着船头。
built-in-boat-tie-ship = 小船连大船
    .about = 一只小船和一艘大船，一角相接。
built-in-canoe = 独木舟
    .about = 一条短短的斜线，两端各有一个钩。
built-in-cis-mirrored-bun = 顺式镜像圆面包
    .about = 两个圆面包，互相维持稳定。
built-in-dead-spark-coil = 熄灭的火花线圈
    .about = 没有了火花的火花线圈。
built-in-eater-1 = 吞噬者 1
    .about = 七个细胞组成的钩子，能吞下滑翔机并自我修复。
built-in-eater-2 = 吞噬者 2
    .about = 围绕一个方块构建的吞噬者，能吃掉多条路径上的滑翔机。
built-in-eater-3 = 吞噬者 3
    .about = 大型吞噬者，进食时其中的面包会翻个面。
built-in-eater-4 = 吞噬者 4
    .about = 大型静物，问世多年后才有人发现它能吞噬。
built-in-elevener = 十一细胞体
    .about = 因有十一个细胞而得名。
built-in-fourteener = 十四细胞体
    .about = 因有十四个细胞而得名。
built-in-half-bakery = 半个面包房
    .about = 两个相接的面包。两组合起来就是一个面包房。
built-in-hat = 帽子
    .about = 九个细胞，帽顶窄小，帽檐上翘。
built-in-honey-farm = 养蜂场
    .about = 四个蜂巢。许多小图样最终留下的正是这种排列。
built-in-integral-sign = 积分号
    .about = 九个细胞，排成这个数学符号的形状。
built-in-loaf = 面包
    .about = 常见的七细胞静物，沿一条对角线对称。
built-in-long-barge = 长驳船
    .about = 加长了一节的驳船。
built-in-long-boat = 长船
    .about = 沿对角线拉长的小船，可以做成任意长度。
built-in-long-ship = 加长大船
    .about = 沿对角线拉长的大船。
built-in-long-snake = 长蛇
    .about = 中间的斜段多了一个细胞的蛇。
built-in-loop = 环
    .about = 形似帽子的小型静物。
built-in-mango = 芒果
    .about = 八个细胞围成的倾斜椭圆。
built-in-mirrored-table = 镜像桌子
    .about = 两张桌子，互相维持稳定。
built-in-moose-antlers = 驼鹿角
    .about = 十五个细胞，向对角线的两侧分叉。
built-in-paperclip = 回形针
    .about = 十四个细胞，旋转 180° 后形状不变。
built-in-pond = 池塘
    .about = 八个细胞围成一圈，中间是一个空的正方形。
built-in-scorpion = 蝎子
    .about = 长着一对螯的十六细胞静物。
built-in-shillelagh = 爱尔兰手杖
    .about = 八个细胞，得名于爱尔兰的传统手杖。
built-in-ship = 大船
    .about = 填上了两个对角的浴缸。虽然名叫船，它却从不移动。
built-in-ship-tie = 大船结
    .about = 两艘大船，一角相接。它是最常见的十二细胞静物。
built-in-small-lake = 小湖
    .about = 由二连块围成的一圈湖岸，是池塘的大个子亲戚。
built-in-snake = 蛇
    .about = 六个细胞排成两行。以它的大小而言，在汤中算是少见的。
built-in-spiral = 螺旋
    .about = 四条朝同一方向卷曲的旋臂。
built-in-trans-boat-with-tail = 反式带尾小船
    .about = 一只小船，与尖角相对的一端带有尾巴。
built-in-tub = 浴缸
    .about = 四个细胞排成菱形。填上一个角就成了小船。
built-in-tub-with-tail = 带尾浴缸
    .about = 长着吞噬者尾巴的浴缸。
built-in-twin-hat = 双帽
    .about = 共用一条边的两顶帽子。
built-in-very-long-boat = 超长船
    .about = 加长了一节的长船。
built-in-very-long-ship = 超长大船
    .about = 在加长大船的基础上再加长一节。

## The claims in a pattern's comments. $a, $b and $c are a claim's numbers, in order.

claim-period = 周期：{ $a }
claim-moves = 位移：({ $a }, { $b })
claim-gains = 增长：每 { $b } 代 { $a } 个细胞
claim-settles-generation = 稳定于第 { $a } 代
claim-dies-generation = 消亡于第 { $a } 代
claim-input-the-glider-at = 输入：位于 ({ $a }, { $b }) 的滑翔机
claim-input-the-herschel-at = 输入：位于 ({ $a }, { $b }) 的赫歇尔
claim-output-a-herschel-at = 输出：第 { $c } 代位于 ({ $a }, { $b }) 的赫歇尔
claim-repeat-time = 恢复时间：{ $a } 代

## machines

built-in-life-in-life = 生命游戏中的生命游戏
    .about = 一架滑翔机，它的细胞由滑翔机构成，而那些滑翔机的细胞又由滑翔机构成。
    .stop-1 =
        滑翔机
        五个会飞的细胞。请记住它的形状。
    .stop-2 =
        滑翔机流
        3,600 架滑翔机沿着一条来回折叠的导线鱼贯而行，它是其中之一。
    .stop-3 =
        一个细胞
        导线填满一个方块，方块便显得亮了。它上方的机械在数周围有几个亮着的邻居。
    .stop-4 =
        生命游戏中的生命游戏
        这些细胞遵循生命游戏的规则。五个这样的细胞组成一架滑翔机，而且它真的会飞。
    .stop-5 =
        又是一个细胞
        那架滑翔机同样在一条导线上，而这个细胞宽达 6,700 万格。
    .stop-6 =
        由滑翔机构成的滑翔机构成的滑翔机
        它每走一代需要一万亿代。请随意放大：每个细胞都真实存在。
built-in-metafied-glider = 元细胞滑翔机
    .about = 这架滑翔机的每个细胞都是一台宽 8,192 格的机器。导览会讲解机器的原理。
    .stop-1 =
        机器组成的滑翔机
        每个方块都是一个单位细胞：一台充当生命游戏中一个细胞的机器。其中五个亮着。
    .stop-2 =
        显示区
        亮着的细胞在这条导线上有滑翔机，反射器让导线来回折叠。暗的细胞则没有。
    .stop-3 =
        分束器
        离开显示区的滑翔机被复制成九份：八个邻居各一份，自己一份。
    .stop-4 =
        计数器
        四把枪射出的探测流穿过九路输入。每路输入击落一股探测流，剩下的便表明了邻居数。
    .stop-5 =
        一代
        旧状态流出显示区的同时，答案流了进来。这需要 1,048,576 代。
    .stop-6 =
        它飞起来了
        暗的细胞向每个方向延伸四十亿个。
built-in-binary-counter = 二进制计数器
    .about = 它每 1,048,576 代加一，共有 64 位。光束亮着的位是 1。
    .stop-1 =
        二进制计数
        每束滑翔机是一位，最低位在右边。
    .stop-2 =
        一位
        一串滑翔机填满这个回路，光束随之点亮。下一串把回路清空，并作为进位继续前进。
    .stop-3 =
        接下来的八位
        它们的变化慢 256 倍，尺寸大 256 倍。最初的八位如今只是右边的一个小点。
    .stop-4 =
        第 10^15 代
        它已数到 953,674,316，最高字节是 00111000。
    .stop-5 =
        最后八位
        即使每秒数十亿次，数满 64 位也要 585 年。跳到任意一代，读读看。
built-in-printer = 打印机
    .about = 它用飞船写字，永不停歇。
    .stop-1 =
        打印机
        它一遍又一遍地写出这段文字，永不停歇。
    .stop-2 =
        墨点
        每个点都是一艘飞船，以一半光速向左飞行。
    .stop-3 =
        存储器
        每行点都存在一个滑翔机回路里。滑翔机每转一圈就被分束器复制一次，副本随即变成飞船。
    .stop-4 =
        任何文字
        这台机器由一个简短的程序生成，换成任何文字都可以。手册里有说明。
