### analysis

grid-dependent-piece = 依赖网格的碎片
reach-must-be-at-least-1 = 连通距离至少为 1
too-many-cells-to-split = 最多只能拆分 { $most_cells } 个细胞
unnamed-still-life = 静物（{ $least }）
unnamed-oscillator = 周期 { $period } 振荡子（{ $least }）
unnamed-spaceship = 周期 { $period } 飞船（{ $least }）
marked-states-ignored = 已忽略 { $marks } 的标记
search-timed-out = 搜索达到 { $seconds } 秒的时限，已停止
search-stopped-by-error = 搜索已停止：{ $error }
spaceships-escape = 有飞船逃逸，因此整体永不重复
still-growing = 到第 { $generation } 代仍在增长
no-period-found = 到第 { $generation } 代为止，未发现周期
period-check-failed = 经过 { $generations }后并未重复
period-may-be-smaller = 真正的周期可能是它的约数
glider = 滑翔机
lightweight-ship = 轻量级飞船
middleweight-ship = 中量级飞船
heavyweight-ship = 重量级飞船
north-west = 西北
north = 北
north-east = 东北
west = 西
east = 东
south-west = 西南
south = 南
south-east = 东南
still-life = 静物
oscillator = 振荡子
spaceship = 飞船
dies = 消亡
settles = 稳定
gun = 枪
puffer = 播种机
rake = 耙
growth = 增长
unknown = 未知
growth-rate = 每 { $generations }增加 { $cells }
census = 统计
output = 产物
other-growth = 其他增长
period-with-output-period = { $period }（产物的周期为 { $output_period }）
least-to-most = { $least } 至 { $most }
fact-kind = 类型
fact-name = 名称
fact-period = 周期
fact-mod = 模
fact-growth = 增长
fact-speed = 速度
fact-displacement = 位移
fact-start = 起始
start-generation = 第 { $start } 代
settling-generation = 第 { $settles } 代
fact-population = 细胞数
fact-heat = 热度
fact-volatility = 波动率
volatility-with-strict = { $any }，严格波动率 { $strict }
fact-apgcode = apgcode
fact-note = 备注

## document

copied-cells = 已复制 { $cells }
too-large-for-clipboard = { $cells }：超出系统剪贴板的容量，但仍可在本窗口中粘贴
system-clipboard-unavailable = 系统剪贴板不可用，但复制的内容仍可在本窗口中粘贴
the-clipboard = 剪贴板
undo-clear = 清空
undo-random-fill = 随机填充
undo-draw = 绘制
undo-clear-inside = 清除选区内
undo-clear-outside = 清除选区外
undo-invert = 反转
undo-cut = 剪切
paste-advanced-for-parity = 此规则在奇数代与偶数代不同，因此粘贴的内容已前进一代
undo-rule-change = 更改规则
undo-grid-change = 更改网格
no-selection = 请先选择一些细胞
no-live-cells-there = 那里没有活细胞
area-outside-grid = 该区域在网格之外
clipboard-holds-no-pattern = 剪贴板中没有图样
nothing-to-undo = 没有可撤销的操作
nothing-to-redo = 没有可重做的操作
before-start-of-history = 历史从第 { $generation } 代开始
random-fill-too-large = 随机填充最多覆盖 { $most_cells } 个细胞，请缩小选区
too-large-to-select = 该对象周围的细胞超过 { $most } 个，请拖出矩形来选择它
rewind-needs-repeating-objects = 只有飞船、振荡子等会重复的对象才能回退，而{ $cells }并不重复
rewind-would-collide = 这些对象无法回退那么远，否则其中一些会相撞
selection-does-not-repeat = 从第 { $generation } 代起的 { $watched_generations } 代之内，选区没有开始重复
no-repeat-before-edit = 在第 { $generation } 代的编辑之前，选区没有重复，请从那里开始查找
rewind-would-meet-edge = 这些对象无法回退那么远，否则其中一些会碰到网格边缘
generation-must-keep-phase = 此规则随时间变化，因此代数的改变量必须是 { $period } 的倍数
no-edits-to-replay = 没有被丢弃的后续编辑
no-rules-folder = 没有可用于安装规则的文件夹
sequence-name-taken = { $path } 已存在，请为图片序列另选名称
chart-needs-csv-extension = 图表以数据形式导出，文件名请以 .csv 结尾
internal-fault = lifescope 内部出错，操作失败
some-of-these-cells = 其中一些细胞
cells-near-x-y = ({ $x }, { $y }) 附近的细胞
saved-with-summary = 已保存 { $shown }：{ $saved }
rule-installed = 已将规则 { $rule } 加入预设，并应用到此标签页
rule-replaced = 已安装新的 { $rule }，旧文件保留为 { $old }
undo-open = 打开
undo-new-start = 设为起点
undo-set-generation = 设置代数
undo-comments = 注释
undo-origin = 原点
undo-replay = 重放
replayed-edits = 已重放 { $count }
undo-script = 脚本
undo-move = 移动
undo-rotate = 旋转
undo-flip = 翻转
undo-advance-selection = 演化选区
undo-advance-outside = 演化选区外
no-symmetry = 无
mirror = 镜像
two-mirrors = 双镜像
half-turn = 180° 旋转
quarter-turn = 90° 旋转
kaleidoscope = 万花筒
steps-of-size = 步长 { $size }
steps-of-a-power = 步长 { $times }2^{ $log2 }
one-generation-a-second = 每秒 1 代
generations-a-second = 每秒 { $rate } 代
steps-a-second = { $steps }，每秒 { $rate } 步
undo-reset = 重置
undo-rewind = 回退
undo-run = 运行
free-memory-advice = 请关闭标签页、清空撤销记录，或在偏好设置中增加内存
workspace-unreadable = 无法读取工作区：{ $error }
not-a-workspace = 不是工作区文件
workspace-too-new = 版本 { $version } 的工作区需要更新版本的 lifescope
rule-file-missing = 缺少规则文件
history-has-no-start = 它的历史没有起点
history-out-of-order = 它的历史顺序有误

## engine

too-wide-for-range = 在此邻域半径下，图样的宽和高都必须小于 2^{ $pattern_level } 格

## error

it-is-empty = 内容为空
unknown-format = 格式未知：应为 RLE、macrocell、Life 1.05 或 1.06、MCell、细胞行、apgcode、JSON 棋盘或图片
line-with-cause = 第 { $line } 行：{ $cause }
rule-with-cause = 规则“{ $text }”：{ $cause }
rule-has-no-such-state = 此规则没有状态 { $state }
cell-outside-grid = 该细胞在网格之外
unknown-extension = 文件名必须以 { $extensions } 结尾；如需压缩，再加上 .gz
beyond-size-limit = 超出大小上限：代数和坐标必须小于 2^{ $limit_log2 }
memory-limit-exceeded = 图样超出了 { $limit_bytes } 的内存上限
rule-explodes = 此规则是爆炸性的：前 { $soups } 个汤中有 { $unsettled } 个始终未能稳定
too-large-for-format = 图样太大，无法保存为 { $format }；请保存为 macrocell（.mc）

## film

bad-picture-extension = 文件名必须以 .png 或 .gif 结尾；视频则以 .mp4、.webm、.mkv 或 .mov 结尾
follow-needs-velocity = 未发现图样重复，请指定跟随的速度
size-in-pixels = { $width } × { $height } 像素
frames-and-loop = ，{ $frames } 帧{ $ending }
a-seamless-loop = ，无缝循环
bad-picture-size = 图片的边长必须在 1 至 { $largest_side } 像素之间
bad-animation-numbers = 动画的帧数须在 1 到 { $most_frames } 之间，步长和帧率都不能为 0

## format

expected-one-apgcode = 应为写在一行中的一个 apgcode
apgcode-needs-generations-rule = 该 apgcode 含有衰亡中的细胞，请同时指定它的 Generations 规则
apgcode-stops-after-y = apgcode 在 y 之后中断
zip-too-large = 作为单个图样读取的 zip 压缩包不能超过 1 GiB
zip-has-no-pattern = 这个 zip 压缩包中没有图样
zip-needs-pattern-name = 这是 zip 压缩包，请指定其中的一个图样：
zip-more-patterns = 另有 { $shown } 个
folder-does-not-exist = 所在的文件夹不存在
not-a-regular-file = 这不是普通文件
file-is-read-only = 文件是只读的
file-written-by-another = 其他程序已在此期间写入该文件，因此未作改动
folder-cannot-be-written-to = 无法写入所在的文件夹
bad-x-or-y = x 或 y 有误：{ $error }
workspace-not-a-pattern = 这是工作区，只能由 lifescope 程序从文件打开
not-a-json-board = 不是 JSON 棋盘：{ $cause }
json-wrong-row-count = 棋盘为 { $width } × { $height }，却有 { $count } 行
json-bad-row = 棋盘的第 { $row } 行必须有 { $width } 个细胞，每个为 0 或 1
json-token-too-long = 不是 JSON 棋盘：某个键或值超过 { $limit } MiB
json-board-too-large = JSON 棋盘不能超过 1 GiB
json-only-two-states = JSON 棋盘只能保存两种状态
json-grid-too-large = 网格太大，无法保存为 JSON 棋盘
save-as-rle-or-macrocell = { $fault }；请保存为 RLE（.rle）或 macrocell（.mc）
a-json-board = JSON 棋盘
golly-use-rle = 若要在 Golly 中使用，请保存为 RLE（.rle）
lost-position = 位置
lost-generation = 代数
lost-comments = 注释
lost-cell-commands = 注释中会改变细胞的命令
first-and-second = { $first }和{ $second }
saved-in-part = { $name } 保存了细胞，但没有保存{ $lost }。要完整保留，请将此标签页存为工作区。
golly-use-macrocell = 若要在 Golly 中使用，请保存为 macrocell（.mc）
golly-opens-only-rle = 在此规则下 Golly 只能打开 RLE（.rle），因此图样必须更小或更靠近原点
golly-use-uncompressed-rle = 若使用较新的 Golly，可保存为未压缩的 RLE（.rle），否则
golly-will-not-find-rule = Golly 无法从此文件中找到规则；{ $form }请把 { $name }.rule 放入它的规则文件夹
golly-no-ltl-macrocell = Golly 无法打开 Larger than Life 规则的 macrocell 文件
golly-no-b0-macrocell = Golly 无法打开背景交替的 B0 规则的 macrocell 文件
golly-flips-map-rule = Golly 3.3 打开 macrocell 文件时，会把此 MAP 规则上下颠倒
golly-wraps-coordinates = Golly 读取此格式时坐标在 2^31 处回绕，细胞的位置会出错
golly-folds-long-rows = 纯文本的一行达到或超过 20,000 格时 Golly 会折行，细胞的位置会出错
golly-resets-mcell-generation = Golly 打开 MCell 文件时总是从第 0 代开始，而此 B0 规则正处于奇数代
golly-opens-mcell-empty = Golly 3.3 会把无界 Larger than Life 规则的 MCell 文件打开为空棋盘
golly-centres-mcell-pattern = Golly 会把 MCell 图样放在棋盘中央，这会改变此图样的演化
ambiguous-comment-or-row = 无法判断这是注释还是一行细胞：请删除它，或用点补齐这一行
image-unreadable = 无法读取 { $name } 图片：{ $error }
bad-image-size = 图片为 { $width } × { $height }，但像素数必须在 1 至 2^26 之间
dark-pixels-read-as-alive = 深色像素被读作活细胞；如果图片是深底浅色，请先反色
only-first-frame-read = 只读取了动画的第一帧
coordinate-too-large = 有坐标超出此格式 2^60 的上限
expected-block-position = 应为 #P 和两个整数
xlife-blocks-unsupported = lifescope 不支持 Xlife 的命名块和包含指令
unexpected-character-in-row = 细胞行中出现意外的字符 { $character }
expected-cell-coordinates = 应为两个整数，即细胞的 x 和 y
format-cannot-hold-rule = { $format } 无法保存规则 { $rule }；请保存为 RLE（.rle）或 macrocell（.mc）
unpacked-input-too-large = 解压后超过 1 GiB，这是压缩输入的上限
preamble-too-large = 图样之前的注释和空行不能超过 256 MiB
cannot-buffer-input = 无法把输入的开头存入临时文件：{ $error }
line-too-long = 这一行超过 1 MiB，这是此格式的上限
cannot-read-further = 无法继续读取：{ $error }
folder-is-not-a-pattern = 这是文件夹，不是图样
nested-zip-unsupported = 不读取嵌套的 zip 压缩包
rule-file-too-large = 规则文件不能超过 64 MiB
macrocell-leaf-too-large = 叶节点的宽和高都不能超过 8 格
unexpected-character-in-leaf = 叶节点中出现意外的字符 { $character }
macrocell-undefined-node = 节点 { $number } 在定义之前就被使用
macrocell-wrong-child-level = 节点 { $number } 的层级为 { $found }，不能作为层级为 { $level } 的节点的子节点
macrocell-missing-node = 缺少节点 { $root }
state-too-large = 状态不能大于 255
macrocell-bad-frames-line = 应只有一个 #FRAMES，后接帧数、代数和形如 2^3 的步长
macrocell-frame-before-header = #FRAME 必须出现在 #FRAMES 之后
macrocell-unexpected-line = 应为一行细胞、一个节点或注释
macrocell-unused-nodes = 有些节点不属于最后一个节点，文件可能不完整
macrocell-cut-short = 文件不完整：最后一个节点只是图样的一部分
cut-before-cells = 文件不完整：在第一个细胞之前就结束了。如果文件是完整的，请在末尾加一个换行符
viewer-command-refused = LifeViewer 的 { $name } 命令会在之后或随机地改变细胞，lifescope 无法执行；删除该命令后即可打开其余部分
viewer-command-malformed = 无法读取 LifeViewer 的 { $name } 命令的参数
viewer-cells-unknown = “{ $name }”既不是细胞数据，也不是 RLE 命令定义过的名称
viewer-paste-advanced-too-far = 粘贴的内容最多只能前进 { $most } 代
viewer-pastes-too-large = 查看器命令最多只能粘贴 { $most } 个细胞
macrocell-bad-node = 应为层级和四个节点编号
macrocell-level-out-of-range = 层级 { $level } 超出了边长 2^{ $limit_log2 } 格的上限
macrocell-too-many-frames = 时间轴只有 { $count } 帧
expected-frame-number = 应为第 { $number } 帧
macrocell-bad-frame-line = 应为 #FRAME、帧编号和节点编号
macrocell-missing-frames = 应有 { $count } 帧，实际只有 { $found } 帧，文件可能不完整
macrocell-opened-first-frame = 没有哪一帧对应文件的代数，因此打开了第一帧
macrocell-too-many-lines = 该图样需要超过 2^32 行 macrocell
mcell-bad-size = 应为形如 80x60 的尺寸
mcell-bad-wrap = 应为 #WRAP 0 或 #WRAP 1
mcell-expected-keyword = 行首应为 #L 或 #D 之类的关键字
mcell-cannot-hold-grid = MCell 无法保存网格 { $grid }；请保存为 RLE（.rle）或 macrocell（.mc）
mcell-table-unsupported = 只有当 MCell 的 Rules table 等价于类生命、Generations、History 或 WireWorld 规则时，lifescope 才能运行它
mcell-table-read-as-history = 表中带标记的状态已按 History 规则读取
mcell-needs-rule-line = 此类游戏需要 #RULE 行
mcell-rule-unsupported = lifescope 不支持 MCell 的 { $game } 游戏中的这条规则
mcell-game-unsupported = lifescope 不支持 MCell 的 { $game } 游戏
mcell-bad-votes = 应为数字，例如 56789
conflicting-rule-ignored = 第 { $line } 行：文件另有规则，此规则已被忽略
rule-read-with-remark = 第 { $line } 行：规则读作“{ $text }”，其后的内容视为备注
rule-read-without-remark = 第 { $line } 行：“{ $text }”整体读作一条规则，不含备注
embedded-rules-too-large = 图样文件内的规则不能超过 64 MiB
rule-with-warning = 规则 { $name }：{ $warning }
embedded-rule-unused = 第 { $line } 行：图样的规则是 { $rule }，因此未使用此规则文件
state-in-two-state-pattern = 二态图样中出现了状态 { $state }
state-beyond-rule = 图样中出现了状态 { $state }，但其规则只有状态 0 至 { $last }
bad-generation = 代数有误：{ $error }
comments-truncated = 只保留了注释的前 { $limit } MiB
damaged-header-or-cells = 这看起来像文件头或细胞，但{ $cause }
joined-lines-need-rle = 多行内容被连成了一行，只有 RLE 可以这样读取
rle-unclosed-before-next = 另一个图样从这里开始，但前一个缺少结尾的“!”
rle-unclosed = 细胞数据缺少结尾的“!”，文件可能不完整
rle-cut-short = 文件不完整：细胞数据缺少结尾的“!”，也未填满文件头声明的 { $width } × { $height }
embedded-rule-cut-short = 文件不完整：从这里开始的规则缺少最后一行“# End of rule.”
mcell-cut-short = 文件不完整：缺少细胞数据，或缺少文件中声明的 #END
rows-cut-short = 文件不完整：最后一行应有 { $width } 个细胞，却在第 { $count } 个处中断。如果这一行是完整的，请在它后面加一个换行
late-rule-ignored = 第 { $line } 行：此规则不在细胞数据之前，已被忽略
only-first-pattern-read = 第 { $line } 行起是另一个图样；只读取了第一个
rle-trailing-cells-ignored = 第 { $line } 行：结尾的“!”之后的细胞未被读取
two-state-pattern-suffix = （二态图样）
rle-unexpected-character = 细胞数据中出现意外的 { $found }{ $kind }
rle-unfinished-run = 细胞数据在游程中间中断，文件是否不完整？
rle-zero-run = 游程的长度不能为 0
rle-run-too-long = 游程超出了 RLE 的上限 2^61 格
bad-position = 位置有误：{ $cause }
read-as-remark = 备注，而不是细胞的个数
read-as-cells = 细胞，而不是备注
rle-ambiguous-header-word = 第 { $line } 行：文件头末尾的词被读作{ $reading }
rle-header-value-missing = 文件头的“{ $key } =”之后没有内容，是否被拆成了多行？
rle-header-end-unclear = 无法判断文件头在哪里结束：请让细胞数据另起一行
expected-pos-x-y = 应为 Pos=x,y
words-before-cells = 细胞数据之前有文字：请让细胞数据另起一行
cell-has-no-value = 有细胞没有值：请把死细胞写作 0
count-out-of-range = 个数必须在 1 至 2^61 之间
row-ends-in-number = 这一行以数字结尾，后面缺少细胞
row-length-differs = 这一行有 { $count } 个细胞，而第一行有 { $width } 个
ambiguous-spaces = 无法判断这里的空格是不是死细胞：请把死细胞写作点

## library

library-list-damaged = 文件已损坏（{ $error }），下次添加图样集时会将其改名保留
library-list-too-new = 它来自更新版本的 lifescope
not-a-folder-or-zip = 这不是文件夹或 zip 压缩包
library-list-unreadable = 无法读取图样库的列表（{ $cause }），{ $fate }
not-in-library = 它不在图样库中
library-list-advice = 可用 `lifescope library` 列出所有图样。
did-you-mean = 是否想找 { $near }？
no-such-file-or-pattern = 没有这个文件，图样库中也没有这个图样。{ $advice }
bad-rule-file-name = 规则文件的名称必须能用作文件名，且不能是 B3/S23 之类的记法
rule-has-no-table-or-tree = 规则中没有 @TABLE 或 @TREE

## number

expected-whole-number = 应为整数，如 250、1e100、10^100 或 2^64+1
number-cannot-be-negative = 数值不能为负
number-too-large = 超出大小上限：数值必须小于 2^{ $limit_log2 }
expected-memory-size = 应为不小于 1M 的大小，如 512M 或 4G

## rule

sensitised-0 = 敏化态 0
sensitised-1 = 敏化态 1
sensitised-00 = 敏化态 00
sensitised-01 = 敏化态 01
sensitised-10 = 敏化态 10
sensitised-11 = 敏化态 11
sensitised-000 = 敏化态 000
ordinary-east = 普通传输，向东
ordinary-north = 普通传输，向北
ordinary-west = 普通传输，向西
ordinary-south = 普通传输，向南
ordinary-east-excited = 普通传输，向东，激发
ordinary-north-excited = 普通传输，向北，激发
ordinary-west-excited = 普通传输，向西，激发
ordinary-south-excited = 普通传输，向南，激发
special-east = 特殊传输，向东
special-north = 特殊传输，向北
special-west = 特殊传输，向西
special-south = 特殊传输，向南
special-east-excited = 特殊传输，向东，激发
special-north-excited = 特殊传输，向北，激发
special-west-excited = 特殊传输，向西，激发
special-south-excited = 特殊传输，向南，激发
confluent-firing-next = 汇合态，下一代激发
confluent-firing = 汇合态，正在激发
confluent-firing-now-and-next = 汇合态，这一代和下一代都激发
crossing-firing-east-and-west = 交叉态，向东西激发
crossing-firing-north-and-south = 交叉态，向南北激发
crossing-firing-all-ways = 交叉态，向各方激发
rule-needs-plane-or-torus = Larger than Life 或 Margolus 规则只能用于平面（P）或无错位的环面（T）
margolus-needs-even-torus = Margolus 规则要求环面的边长为偶数
b0-needs-full-survival = 含 B0 的 { $marks } 规则必须让邻居全活的细胞存活
family-cannot-alternate = 只有两条类生命、Generations、History、Super、Investigator 或 Larger than Life 规则才能交替
alternating-rules-cannot-have-b0 = 交替规则不能含 B0
alternating-rules-must-match = 交替的两条规则必须有相同的类别、邻域、半径和状态数
rule-file-needs-header = 规则文件应以 @RULE 和规则名开头
empty-space-must-stay-empty = 空白区域必须保持空白，而此规则做不到
table-set-inside-transition = 转移中不能直接写花括号集合：请在 var 行中为它命名
table-wrong-transition-length = 每条转移应有 { $count } 个状态或变量
table-settings-must-come-first = n_states、neighborhood 和 symmetries 必须写在最前面
key-must-come-first = { $key } 必须写在最前面
table-bad-state-count = n_states 必须在 2 至 256 之间
table-unknown-neighbourhood = neighborhood 必须是 vonNeumann、Moore、hexagonal 或 oneDimensional
table-symmetries-too-early = neighborhood 必须写在 symmetries 之前
table-symmetries-differ-in-golly = 这些对称性只作用于本行以下，而 Golly 会把最后一个用于整张表
table-symmetries-not-in-golly = Golly 在此邻域下没有这种对称性
table-unknown-symmetries = 此邻域没有对称性 { $value }
table-unknown-setting = { $key } 不是 n_states、neighborhood 或 symmetries
table-unknown-word = { $word } 既不是状态也不是变量
table-unbound-outcome = 结果 { $last } 必须也出现在输入中
table-missing-setting = 缺少 n_states 或 neighborhood
table-too-large = 规则表太大：展开变量和对称性后最多只能有 2^22 条转移，且转移数 × 状态数不能超过 2^26
tree-bad-setting = { $key } 必须是{ $expected }
from-2-to-256 = { " " }2 至 256 之间的数
four-or-eight = { " " }4 或 8
tree-node-count = 节点的个数，即 { $nodes }
tree-bad-node = 节点应包含深度和 { $states } 个数值
tree-no-such-state = 没有状态 { $child }
tree-bad-child = 节点 { $child } 不是此前定义的下一层节点
tree-wrong-root-depth = 最后一个节点的深度必须为 { $inputs }
twist-needs-klein-bottle = 只有克莱因瓶才有扭转（*）
shape-cannot-have-shift = 只有环面或克莱因瓶才能有错位
shape-cannot-be-infinite = 只有平面或环面才能有无限长的边
infinite-grid-cannot-shift = 有无限长边的网格不能有错位
only-one-shift-allowed = 只能有一对边错位
only-one-twist-allowed = 克莱因瓶只有一处扭转（*），不能有两处
shift-must-match-twist = 克莱因瓶的错位必须与扭转（*）在同一对边上
sphere-must-be-square = 球面的宽和高必须相等
expected-grid = 应为形如 :T100,80 的网格，以 P、T、K、C 或 S 开头
grid-side-too-long = 网格的边长不能超过 2,000,000,000
margolus-entry-out-of-range = Margolus 规则的第 { $index } 项必须在 0 至 15 之间
margolus-bad-first-entry = Margolus 规则的第 0 项必须为 0；若为 15，则第 15 项必须为 0
margolus-wrong-entry-count = Margolus 规则应有 16 项，而这里有 { $entries } 项
once-alive = 曾经存活
marked-alive = 已标记，活
marked-dead = 已标记，死
alive-since-the-start = 从起点一直存活
second-mark-alive = 第二种标记，活
second-mark-dead = 第二种标记，死
first-colour-alive = 第一种颜色，活
first-colour-trail = 第一种颜色，轨迹
second-colour-alive = 第二种颜色，活
second-colour-trail = 第二种颜色，轨迹
alive-with-no-trail-1 = 活，不留轨迹 1
label-that-fades-at-once = 立即消失的标签
alive-with-no-trail-2 = 活，不留轨迹 2
label-that-fades-when-touched = 被触及后消失的标签
alive-with-no-trail-3 = 活，不留轨迹 3
cycling-label-1 = 循环标签 1
alive-with-no-trail-4 = 活，不留轨迹 4
cycling-label-3 = 循环标签 3
alive-with-no-trail-5 = 活，不留轨迹 5
cycling-label-2 = 循环标签 2
alive-with-no-trail-6 = 活，不留轨迹 6
hidden-label-shown-when-touched = 隐藏标签，被触及时显示
alive-with-no-trail-7 = 活，不留轨迹 7
fixed-on-kills = 恒为活，杀死邻居
fixed-off-kills = 恒为死，杀死邻居
fixed-on = 恒为活
fixed-off = 恒为死
blinking-on-kills = 闪烁（活），杀死邻居
blinking-off-kills = 闪烁（死），杀死邻居
fixed-on-forces-births = 恒为活，强制出生
fixed-off-forces-births = 恒为死，强制出生
blinking-on = 闪烁（活）
blinking-off = 闪烁（死）
blinking-on-forces-births = 闪烁（活），强制出生
blinking-off-forces-births = 闪烁（死），强制出生
fixed-off-flips-neighbours = 恒为死，反转邻居的死活
fixed-on-needs-help = 恒为活，需有活细胞协助
fixed-on-kills-needs-help = 恒为活，杀死邻居，需有活细胞协助
on-for-births-only = 仅在判定出生时算作活
on-for-survivals-only = 仅在判定存活时算作活
blinking-on-for-births = 闪烁，判定出生时算作活
blinking-on-for-survivals = 闪烁，判定存活时算作活
ambiguous-rule = 它可能是 { $first }，也可能是 { $second }，这是两条不同的规则
expected-rule = 应为 B3/S23 这样的出生和存活条件，或 HighLife 这样的名称
only-two-rules-can-alternate = 只能有两条规则交替
grid-must-follow-both-rules = 网格只写一次，放在两条规则之后
b0-needs-two-states = B0 只能用于二态规则
generations-bad-state-count = Generations 规则的状态数必须在 2 至 256 之间
map-rule-wrong-length = MAP 规则应有 86、22 或 6 个 base64 字符
wolfram-bad-number = Wolfram 规则的编号必须是 0 至 254 之间的偶数
neighbour-count-too-large = 每个细胞只有 { $size } 个邻居
letters-need-more-neighbours = 字母记法需要六个或八个邻居，不能与 V 同用
no-such-arrangement = { $count }{ $letter } 不是任何一种邻居排列
expected-ltl-rule = 应为形如 R5,C0,M1,S34..58,B34..45,NM 或 R2,C0,S4-7,9,B4,11-12 的规则
item-is-given-twice = { $item } 出现了两次
stochastic-rules-unsupported = lifescope 不支持带概率（P）的规则
rule-too-long = 规则最多只能有 { $longest_text } 个字符
ltl-unknown-neighbourhood = 邻域 N 之后必须是以下之一：{ $letters }
ltl-value-out-of-range = { $what }必须在 { $least } 至 { $most } 之间
with-neighbourhood = 使用 N{ $letter } 时，
ltl-range-label = { $with_shape }半径 R{ " " }
ltl-states-label = 状态数 C{ " " }
ltl-middle-label = M（表示细胞是否计入自身）
ltl-expected-one-interval = 带 M 或两个点时，{ $label } 应为一个区间，如 { $label }34..58
ltl-bad-count = { $label } 中的 { $item } 既不是个数也不是区间
ltl-count-too-large = { $label } 中有 { $item }，但此邻域的计数最大为 { $largest_count }
ltl-backward-interval = { $label } 中的区间 { $item } 终点小于起点
ltl-text-after-neighbourhood = N{ $letter } 之后只能是网格
ltl-wrong-mask-length = 在此半径下，N@ 需要 { $digits } 位十六进制数
ltl-wrong-weights-length = 在此半径下，NW 需要 { $digits } 位或 { $twice } 位十六进制数
ltl-wrong-state-weights = NW 的逗号之后是各状态的权重，应为 { $states } 位十六进制数
file-has-no-table-or-tree = { $name } 中没有 @TABLE 或 @TREE
unknown-rule = 这不是已知的规则
rule-file-not-found = { $cause }，也没有找到 { $name }.rule（已查找：{ $searched }图样所在处）
not-a-rule-file-name = 这不是规则文件的名称
rule-family-unsupported = lifescope 不支持{ $family }
partitioned-cellular-automata = 分区元胞自动机
weighted-life-out-of-range = 权重必须在 -127 到 127 之间，且总和不能为负
general-binary-rules = 一般二态（General binary）规则
mcell-one-dimensional-rules = { " " }MCell 的一维规则
cyclic-rules = 循环规则
triangular-rules = 三角形网格规则
hexagonal-tripod-rules = 六边形三脚架规则（HT）

## script

cannot-start-python = 脚本需要 Python 3，但无法启动 { $program }：{ $cause }。请安装 Python，或通过 LIFESCOPE_PYTHON 指定
script-failed = 脚本出错：{ $cause }
script-exited-early = 脚本已提前结束，并给出了消息
python-ended-with-status = Python 已退出：{ $status }

## search

block-laying-switch-engine = 铺方块的转换引擎
glider-producing-switch-engine = 产滑翔机的转换引擎
long-lived-soup = 长寿的汤
soup-that-dies-late = 很晚才消亡的汤
soup-that-leaves-much-ash = 留下大量灰烬的汤
oscillator-of-period = 周期 { $number } 振荡子
spaceship-of-period = 周期 { $number } 飞船
linear-growth-of-period = 周期 { $number } 线性增长
irregular-growth =
    { $sort ->
        [replicator] 复制子式增长
        [linear] 不规则线性增长
        [quadratic] 不规则平方增长
       *[explosive] 爆炸式增长
    }
something-that-does-not-settle = 无法稳定的对象
unknown-symmetry = { $text } 不是有效的对称性：应为 { $symmetries }
seed-must-be-one-word = 种子必须是一个不含空格的词，如 k_test
not-a-haul-to-resume = 它不是 lifescope 可以继续的完整搜索结果文件
soups-need-unbounded-plane = 汤在无界平面上运行，请去掉网格
search-rule-unsupported = 搜索需要二态规则或 Generations 规则

## tree

nothing-to-find = 要查找的图样没有活细胞
a-format-of-rows = 按行排列的格式

## Counts

count-of-cells = { $count } 个细胞
count-of-generations = { $count } 代
count-of-later-edits = { $count } 处后续编辑
count-of-soups = { $count } 个汤
count-of-tabs = { $count } 个标签页
count-of-threads = { $count } 个线程
count-of-seconds = { $count } 秒
count-of-minutes = { $count } 分钟
count-of-hours = { $count } 小时
count-of-days = { $count } 天
count-of-years = { $count } 年

## General

verbatim = { $text }
cancelled = 已取消
file-with-cause = { $name }：{ $cause }
io-not-found = 没有这个文件或文件夹
io-not-permitted = 没有权限
io-no-room = 没有足够的空间存放文件
io-bad-path = 此路径不能用于该操作
extensions = .rle、.mc、.cells、.lif、.mcl 或 .json
two-clauses = { $first }；{ $second }
two-sentences = { $first }。{ $second }
cells-outside-grid-removed = { $count } 个细胞位于网格之外，已被移除

## More states

state-dead = 死
state-alive = 活
state-dying = 衰亡中
state-boundary = 边界
state-ground = 基态
state-sensitised = 敏化态
state-confluent = 汇合态
plaintext = 纯文本
undo-paste = 粘贴
odd-wolfram-rules = 编号为奇数的 Wolfram 规则
lua-scripts-unsupported = { $name } 是 Lua 脚本，而 lifescope 只能运行 Golly 的 Python 脚本

## activity

activity = 活动
place-changed = 有变化处
place-busy = 活跃处
place-north-end = 北端
place-south-end = 南端
place-east-end = 东端
place-west-end = 西端
place-north-east-end = 东北端
place-south-east-end = 东南端
place-north-west-end = 西北端
place-south-west-end = 西南端
place-whole = 整个图样

## workspace

speed-fastest = 最快
speed-watch = 观赏

## Bookmarks, labels and tours

lost-earlier-bookmarks = 早于这一代的书签所记的代数
undo-label = 标注
undo-bookmark = 书签
pattern-has-no-tour = 该图样没有可供拍摄的书签、航点或其他命令
tour-too-long = 导览超过了 { $most_frames } 帧；请降低帧率或指定长度
tour-length = ，约 { $seconds } 秒
video-needs-ffmpeg = 导出视频需要 ffmpeg 程序，但未找到；请从 ffmpeg.org 安装，或改存为 .gif
ffmpeg-failed = ffmpeg 运行失败：{ $cause }
post-has-too-many = 只打开了前 { $most } 个图样
too-large-for-forum = 图样太大，无法复制为 RLE；请改存为文件
copied-for-forum = 已复制图样及当前视图，请粘贴到 [code] 与 [/code] 之间
copied-beyond-lifeviewer = 已复制，但图样超出了论坛查看器的平面范围

## Facts and queries

speed-and-direction = { $speed }，{ $direction }
orthogonal = 正交方向
diagonal = 对角方向
oblique = 斜向
methuselah = 玛土撒拉
pattern-that-settles = 最终稳定的图样
fact-least-rule = 最小规则
fact-greatest-rule = 最大规则
census-has-other-rule = 它的规则是 { $own }，而普查所用的规则是 { $rule }
of-period = 周期 { $period }
cells-at-most = 至多 { $count }
cells-at-least = 至少 { $count }
within-size = 不超过 { $width } × { $height }
found-in-year = 发现于 { $year } 年
under-rule = 规则 { $rule }

## Life in Life

unit-cell-side-not-power = 单位细胞的边长必须是不小于 16 的 2 的幂，而 { $side } 不是
unit-cell-forms-unsuitable = 单位细胞的亮态和暗态必须规则相同而细胞不同
unit-cell-too-wide = 单位细胞的两种形态跨越 { $width } 格，与边长 { $side } 相比太大
metafy-needs-two-states = 只有无限平面上的两状态图样才能元细胞化，而此图样的规则是 { $rule }
metafy-needs-life = 内置的单位细胞只能计算生命游戏，而此图样的规则是 { $rule }
metafied-name = { $name }（元细胞化）
metafied-side = 原图样的每个细胞都是一台宽 { $side } 格的机器。
metafied-period = 原图样的每一代需要 { $period } 代。
