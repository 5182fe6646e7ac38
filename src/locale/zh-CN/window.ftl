### app/browser

add-collection-help = 添加图样文件夹或 zip 压缩包
library-search-hint = 试试：p46 枪、c/5 对角、静物 12个细胞、Gosper
rescan-library = 检查更改
remove-collection = 移除 { $name }
remove-collection-help = 不再列出 { $path }。其中的文件不受影响。
no-pattern-matches = 没有匹配的图样。
open = 打开
open-entry-help = 也可以双击条目
stamp = 盖印
stamp-help = 取出此图样，放入当前图样中

## app/dialogs/bindings

restore-all-keys = 恢复所有快捷键
find-command-or-key = 查找命令或按键
press-a-key = 请按键…
add-a-key = 添加按键
remove-this-key = 移除此按键
key-clash = 冲突：{ $key } 也是“{ $name }”的快捷键。目前它执行“{ $winner }”。

## app/dialogs/coordinates

offset-right = 向右
offset-down = 向下
coordinate-hint = 如 0、-1,000 或 10^30
go = 前往
move = 移动
cancel = 取消

## app/dialogs/export

drawing-a-preview = 正在绘制预览…
export-subject = 范围
whole-pattern = 整个图样
this-view = 当前视图
selection = 选区
size = 尺寸
as-on-the-screen = 与屏幕相同
automatic = 自动
in-pixels = 指定像素
grid = 网格
export-grid-lines = 细胞足够大时画出网格线
format = 格式
one-gif = GIF
numbered-png-files = 带编号的 PNG 文件
length = 长度
export-default-length = 一个周期（无周期则 100 帧）
export-other-length = 自定义
export-frames-unit = 帧，每帧
generations-unit = 代
speed = 速度
frames-a-second = 帧/秒
export-bad-frame-step = 每帧的代数必须是不小于 1 的整数
export-colours-help = 使用窗口当前的配色{ $following }。
export-follows-view = ，并与视图一样跟随图样
save = 保存…

## app/dialogs/fill

density = 密度
symmetry = 对称性
seed = 种子
keep-seed = 每次都使用
fill-the-selection = 填充选区
fill-the-view = 填充视图
close = 关闭

## app/dialogs/follow

generations-cannot-be-0 = 代数不能为 0
follow-help = 视图随图样的运行而移动，使飞船看起来静止。
cells-to-the-right = 向右的格数
cells-down = 向下的格数
in-generations = 所用代数
follow = 跟随
identify-it = 识别图样

## app/dialogs/grid

infinite = 无限
infinite-grid-help = 没有边界
plane = 平面
plane-help = 边界之外都是死细胞
torus = 环面
torus-help = 对边相连
klein-bottle = 克莱因瓶
klein-bottle-help = 对边相连，其中一对扭转
cross-surface = 交叉曲面
cross-surface-help = 对边相连，两对都扭转
sphere = 球面
sphere-help = 上边与左边相连，下边与右边相连
strip = 条带
tube = 圆管
same-as-width = 同宽
infinite-side-help = 0 表示无限长
twist = 扭转
shift-edges = 错开
top-and-bottom = 上下两边
the-sides = 左右两边
shifted-by = 错位
by-cells = 格数
grid-will-remove-cells = 此网格之外的细胞将被移除，撤销即可恢复。
apply = 应用

## app/dialogs

save-your-edits = 要保存编辑吗？
recover-unsaved-work = 要恢复未保存的工作吗？
open-by-path = 按路径打开
run-a-script = 运行脚本
script = 脚本
keys-for-scripts = 脚本快捷键
add-to-the-library = 添加到图样库
save-by-path = 按路径保存
replace-changed-file = 要替换已更改的文件吗？
file-changed-on-disk = 自此标签页打开或保存 { $name } 以来，磁盘上的该文件已被更改。替换它会丢失这些更改。
choose-another-name = 另选文件名…
open-under-another-rule = 要用其他规则打开吗？
save-to-library = 保存到图样库
go-to-coordinates = 前往坐标
move-by = 平移
random-fill = 随机填充
commands = 命令
rule-transitions = 转移规则
preferences = 偏好设置
export-a-picture = 导出图片
export-an-animation = 导出动画
keys = 快捷键

## app/dialogs/number

advance-alone = 单独演化
advance-alone-help = 选区或粘贴内容要演化的代数。负数可让飞船和振荡子回退。
advance = 演化
advance-outside = 演化选区外
advance-outside-help = 选区以外的部分要演化的代数。负数可让飞船和振荡子回退。
set-generation = 设置代数
set-generation-help = 为当前这一代指定新的编号，细胞不会改变。
set = 设置
step-size = 步长
step-size-help = 每一步都是这个代数的倍数。设为枪的周期时，枪看起来是静止的。
step-too-small = 步长至少为一代

## app/dialogs/palette

type-to-search = 输入以搜索
no-command-matches = 没有匹配的命令

## app/dialogs/path

no-such-file = 没有这个文件。
no-such-folder = 没有这个文件夹。
open-path-help = 图样文件、工作区或规则文件。
add = 添加
collection-path-help = 存放图样的文件夹或 zip 压缩包。
run = 运行
script-path-help = 为 Golly 编写的 Python 脚本。
choose = 选择
script-needs-input-file = 脚本需要一个要读取的文件。
script-asks-for-folder = 脚本需要一个文件夹。
replace = 替换
file-will-be-replaced = 此文件已存在，将被替换。
enter-again-to-replace = 此文件已存在。再按一次 Enter 即可替换。
script-needs-output-file = 脚本需要一个要写入的文件。
save-verb = 保存
picture-path-help = 图片的文件名以 .png 结尾，动画以 .gif 结尾。
chart-path-help = CSV 格式，每行是代数及其细胞数。
save-path-help = 文件名以 { $extensions } 结尾；工作区则以 .lifescope 结尾。

## app/dialogs/preferences

memory-too-small = 窗口至少需要 { $least }
memory-for-all-tabs = 所有标签页的内存
memory-hint = 默认为本机的 1/4，可填 4G 等
threads = 线程
theme = 主题
interface-scale = 界面缩放
interface-scale-help = 窗口太小时，会使用能容纳的最大比例
restart-needed-help = 内存和线程的更改在下次启动时生效。本窗口有 { $limit } 内存和 { $threads }。
one-for-each-core = 每个核心一个
at-most = 最多

## app/dialogs/prompt

library-title-prompt = 在“我的图样”中显示的标题：

## app/dialogs/question

ok = 确定

## app/dialogs/reference

zoom-about-the-pointer = 以指针为中心缩放
wheel = 滚轮
pan = 平移视图
right-or-middle-drag = 右键或中键拖动
menu = 菜单
right-click = 右键单击
click-with-move = 用移动工具单击
straight-line = 画直线
shift-drag = Shift+拖动
select-one-object = 选择单个对象
click-with-select = 用选择工具单击
resize-the-selection = 调整选区大小
shift-click = Shift+单击
pointer = 鼠标

## app/dialogs/script_keys

script-keys-help = 这里列出最近运行过的脚本，以及脚本文件夹中的脚本。
script-key-overrides-command = { $key } 将运行此脚本，而不再执行“{ $name }”。

## app/dialogs/transitions

transitions-birth = 死细胞出生
transitions-survival = 活细胞存活
transitions-help = 适用于点亮的排列及其旋转、镜像
all-arrangements-help = { $count } 个活邻居的所有排列
random-rule = 随机规则
undo = 撤销

## app/dialogs/unsaved

unsaved-edits = { $name } 有尚未保存的编辑。
save-choice-help = 图样文件只保存当前这一代，工作区还会保存历史。
only-history-has-cells = 当前这一代没有细胞，保存的图样文件将是空的。
save-pattern = 保存图样…
save-workspace = 保存工作区…
dont-save = 不保存
age-in-moments = 片刻
age-in-minutes = { $minutes } 分钟
age-in-hours = { $hours } 小时
age-in-days = { $days } 天
recovery-offer = lifescope 上次未正常关闭。{ $when }前自动保存了 { $tabs }。
recover = 恢复
discard = 丢弃
ask-next-time = 下次再问

## app/keymap

or-between-items = { " " }或{ " " }

## app/panels/chart

empty-chart-hint = 运行图样后，这里会显示时间轴
chart-population-range = { $lowest } 至 { $highest } 个细胞

## app/panels/comments

name = 名称
author = 作者
description-hint = 图样的说明
comments-too-long = 这些注释太长，无法编辑或完整显示。

## app/panels/controls

back = 后退
draw-with = 绘制状态
speed-keys-help = 快捷键：+ 和 -
generation = 代数
size-and-corner = { $width } × { $height }，起点 x = { $x }，y = { $y }

## app/panels/identity

identify = 识别
subject-at-generation = { $subject }，第 { $generation } 代
the-selection = 选区
becomes = 最终成为
selection-is-run-unbounded = 选区会在无限平面上单独运行，而不是在当前网格上。
the-pattern = 图样
looking = 正在识别…
identify-no-answer = 搜索已结束，没有结果。
identify-out-of-date = 图样此后已被编辑。
identify-again = 重新识别
keep-looking = 继续查找
keep-looking-help = 把搜索的代数增至 16 倍，并查找更长的周期
follow-it = 跟随
follow-it-help = 让视图随它移动
go-to-that-generation = 前往那一代
go-to-onset-help = 前往开始重复的那一代
step-by-its-period = 按周期步进
step-by-period-help = 设置步长
period = 周期
check = 检验
check-period-help = 用一次跳转检验这个周期，无论它有多长
check-period-hint = 要检验的周期
output-per-period = 每个周期产生
more-rare-kinds = 另有 { $more } 种更少见的对象

## app/panels/jump

go-to = 前往
generation-field-hint = 代数，如 1e12
generation-field-help = 可输入 1,000,000、10^100 或 2^64+1。以 + 或 - 开头则从当前这一代算起。

## app/panels/menu

edited-suffix = （已编辑）
cell-colours = 细胞配色
open-recent = 最近打开
run-recent = 最近运行
scripts-folder = 脚本文件夹
copy-folder-path = 复制文件夹的路径
scripts-folder-help = 这里会列出 { $folder } 中的脚本

## app/panels/notices

dismiss = 关闭
running-script = 正在运行 { $name }
stop = 停止
reached-generation = 已到第 { $generation } 代
progress-with-time-left = { $reached }，大约还需 { $left }
going-to-generation = 正在前往第 { $generation } 代
stepping-by-offset = 正在步进 { $offset } 代
opening = 正在打开
saving = 正在保存
identifying = 正在识别
looking-for-a-change = 正在查找变化
replaying = 正在重放
exporting = 正在导出
working = 正在处理
elapsed-seconds = { $count } 秒
stop-here = 停在这里
stop-here-help = 停在已到达的这一代（Escape）。撤销可回到跳转的起点

## app/panels/period_map

period-map-entry = 周期 { $period }：{ $cells }

## app/panels/rule

rule = 规则
born = 出生
survives = 存活
rule-field-help = 如 B36/S23、B2-a/S12 或 345/2/4，也可以是规则或其文件的名称
installed = 已安装
neighbour-count-label = 有 { $count } 个活邻居时{ $label }
neighbour-count-help = { $help }。右键单击可查看各种排列

## app/panels/selection_bar

generations-ahead = 已前进 { $count } 代
generations-advanced-alone = 单独演化的代数
generations-back = 已回退 { $count } 代
generations-taken-back-alone = 单独回退的代数
done = 完成
click-to-place = 单击以放置
paste-mode-or = 或
paste-or-help = 加入活细胞
paste-replace-help = 替换整个矩形
paste-mode-xor = 异或
paste-xor-help = 反转活细胞所覆盖位置的死活
paste-mode-and = 与
paste-and-help = 只保留两者中都活着的细胞

## app/panels/states

drawing-state-help = 画笔绘制的状态。快捷键：逗号和句号

## app/panels/status

slow-generation-rate = { $whole }.{ $tenths } 代/秒
generation-rate = { $rate } 代/秒
memory-usage = 内存：{ $used_bytes } / { $limit_bytes }
method-hashlife-help = 当前算法：缓存重复结构的演化结果
method-streamlife-help = 当前算法：分别运行交错而过的飞船流
method-flat = 逐代
method-flat-help = 当前算法：重复结构很少，因此逐代计算
running = 运行中
rewinding = 回退中
jumping = 跳转中
stopped = 已停止
died-out = 已消亡
paused = 已暂停

## app/panels/tab_bar

unsaved-tab-help = 尚未保存为文件。双击可命名
close-named-tab = 关闭 { $name }

## app/panels/timeline

timeline = 时间轴

## app/panels/tool_bar

following = 跟随中
step-together = 同步步进

## app/window

crash-notice = lifescope 发生故障，详情见 { $path }
crash-notice-with-recovery =
    { $notice }

    下次启动时可以恢复未保存的工作。
open-pattern-or-workspace = 打开图样或工作区
add-folder-to-library = 将文件夹添加到图样库
add-zip-archive-to-library = 将 zip 压缩包添加到图样库
zip-archives = zip 压缩包
choose-file-for-script = 为脚本选择文件
choose-folder-for-script = 为脚本选择文件夹
choose-file-for-script-to-write = 选择脚本要写入的文件
save-pattern-as-extensions = 将图样保存为 { $extensions }
save-the-workspace = 保存工作区
export = 导出

## app/scripts

script-output = 脚本输出
script-output-hint = 脚本打印的内容会显示在这里。

## app/search

search-soups = 搜索汤
soup-symmetry-help = 汤的对称性。C1 表示不对称
seed-optional = 种子（可选）
soup-seed-help = 相同的种子生成相同的汤
new-search = 重新搜索
save-haul = 保存搜索结果…
save-the-haul = 保存搜索结果
save-haul-help = 一个文本文件，包含种子，以及每种发现的数量和最早出现的汤
start = 开始
start-search-help = 在此标签页的规则下从头搜索
pause-search = 暂停搜索
continue = 继续
soup-search-help = 在规则 { $rule } 下运行 16×16 的随机汤，并列出它们留下的对象。
search-title = { $rule }，{ $symmetry }，种子 { $root }
soups-a-second = ，每秒 { $rate } 个
longest-lived-soups = 最长寿的汤
open-soup = 打开第 { $soup } 号汤
open-found-object = 打开{ $name }
soup = 汤
first-soup-help = 打开最先产生它的汤。右键单击可选其他的汤
soup-with-seed = 汤 { $seed }
soup-number = 第 { $number } 号汤
save-to-your-library = 保存到图样库
found-object-help =
    { $name }
    { $code }
    单击以打开

## app/settings

file-left-alone = 文件保持原样
file-set-aside = 原文件已改名为 { $kept }
settings-unreadable = 无法读取设置（{ $cause }），{ $fate }
settings-will-not-be-kept = 设置将不会保存：{ $path }
settings-too-new = 设置来自更新版本的 lifescope

## app/shell

rule-has-no-arrangements = 只有用 B 和 S 书写的八邻居规则才有排列
paste-some-cells-first = 请先粘贴一些细胞
rule-already-in-that-form = 规则已经是这种形式
rule-has-no-history-form = 此规则没有 History 或 Super 形式
select-some-cells-first = 请先选择一些细胞
cell-colours-changed = 细胞配色：{ $name }
cell-colours-for-two-state-rules = 二态规则的细胞配色：{ $name }。此规则有自己的配色
no-script-run-yet = 还没有运行过脚本
saved-path = 已保存 { $path }
nothing-was-saved = 没有选择文件，因此未保存任何内容。
nothing-was-opened = 没有选择文件，因此未打开任何内容。
type-a-path = 输入路径…
tab-closed-before-saving = 该标签页已关闭，因此未保存任何内容。
no-closed-tab = 没有可重新打开的标签页。
closed-tab-not-kept = 无法保存已关闭的标签页以供重新打开：{ $error }
find-next-change = 查找下一处变化
later-edits-discarded = 此次编辑丢弃了时间轴上的 { $count }。
keep-by-replaying = 重放以保留
paste-has-other-rule = 粘贴的细胞原本属于规则 { $rule }。
switch-to-that-rule = 切换到该规则
stays-the-same = 保持不变
repeats-with-period = 以周期 { $period } 重复
selection-irregular-at-first = 选区在第 { $start } 代之前没有规律，此后{ $habit }
selection-regular-from = 选区从第 { $start } 代起{ $habit }
selection-first-differs = { $opening }，到第 { $end } 代首次出现不同。
selection-no-change-found = { $opening }，已检查到第 { $end } 代。
no-cell-differs = 没有不同的细胞
overlay-shared-cells = 暗色的细胞两边都有
overlay-only-in-tab = 仅见于：{ $name }
name-and-generation = { $name }，第 { $generation } 代
stop-the-script-first = 请先停止脚本
run-again = 再次运行
the-script-was-stopped = 脚本已停止
too-many-tabs = 一个窗口最多有 { $max_tabs } 个标签页，请先关闭一个
cannot-open-tab = 无法再打开标签页：{ $error }
needs-second-tab = 请先打开第二个标签页，或复制当前标签页
needs-two-tabs-shown = 请先并排或叠加显示两个标签页
copied-text = 已复制 { $text }

## app/tab

ship-lane-help =
    向{ $direction }飞行的{ $name }
    航道 { $lane }，相位 { $phase }，时序 { $timing }
minimap = 小地图
minimap-help = 整个图样。单击可查看该处。
no-cells-in-view = 视图中没有活细胞。单击“适应”可全部显示。
welcome-draw = 自己画一个
welcome-library = 也可以从右上角的图样库中打开一个图样。
welcome-keys = 滚轮用于缩放，按 F1 可查看快捷键。
one-cell-long = 1 格
cells-long = { $count } 格
zoom-in-to-draw = 放大后才能绘制
history-start-reached = 历史从第 { $start } 代开始
no-earlier-edit = 没有更早的编辑
no-later-edit = 没有更晚的编辑
origin-needs-a-cell = 请先选中要作为原点的细胞，或指向它再按快捷键
random-fill-done = 已随机填充 { $width } × { $height }，种子为 { $seed }
untitled = 未命名
copy-suffix = （副本）
autosave-unavailable = 工作将不会自动保存：{ $error }
autosave-failed = 无法自动保存工作：{ $error }

## app/theme

plain = 单色
births-and-deaths = 出生与死亡
age = 年龄
trail = 轨迹
dark = 深色
light = 浅色
high-contrast = 高对比度
colour-blind-safe = 色盲友好

## app/widgets

click-to-copy = 单击以复制
close-panel = 关闭{ $title }

## The library

category-showpieces = 精选
category-guns = 枪
category-spaceships = 飞船
category-oscillators = 振荡子
category-methuselahs = 玛土撒拉
category-puffers-and-rakes = 播种机与耙
category-infinite-growth = 无限增长
category-still-lifes = 静物
category-reflectors-and-eaters = 反射器与吞噬者
category-conduits = 管道
category-machines = 机器
category-more-states = 多状态
category-longer-ranges = 大邻域
category-self-builders = 自我构造
category-my-patterns = 我的图样

## Others

go-to-edit = 前往第 { $generation } 代的编辑
go-to-generation = 前往第 { $generation } 代
category-bounded-grids = 有界网格
category-other-rules = 其他规则
no-chinese-font = 未找到中文字体，窗口仍使用英文。请安装 Noto Sans CJK 等字体，然后重新启动 lifescope。
chinese = 中文
this-language = 简体中文
language = 语言
system-language = 跟随系统
closing-after-save = 文件写完后即关闭
run-this-script = 运行这个脚本

## app/looking

library = 图样库
about = 关于
places = 看点
close-inspector = 关闭此面板
edit-comments = 编辑
no-description = 文件中没有更多说明。
no-places = 没有可前往的看点。
place-differs = 不同之处
place-in-list = { $name }：第 { $number } 个看点，共 { $count } 个
places-help = 按 { $key } 可依次飞往各个看点。
camera = 镜头
camera-by-hand = 手动
camera-help = 视图的移动方式。使用移动工具时，单击任何运动的物体即可跟随它
colours-help = 颜色的含义，以及图样与什么作比较
following-object = 正在跟随。单击“适应图样”或静止的物体即可停止
nothing-to-follow = 那里没有匀速运动的物体
generation-pinned = 已钉住。与这一代不同的细胞将被点亮
legend-still = 静止
legend-still-help = 静物和小型振荡器
legend-ships = 飞船
legend-ships-help = 滑翔机等飞船，颜色表示飞行方向
legend-busy = 活跃
legend-busy-help = 反应、枪和信号
legend-changed = 有变化
legend-changed-since = 自第 { $generation } 代以来有变化
legend-changed-help = 最近或自钉住的那一代以来出现或消失的静止细胞
overlay-at-other-generations = 两个标签页所处的代数不同。若要对应比较，可让它们同步步进，这会移动另一个标签页。
cannot-open-link = 无法打开 { $link }：{ $error }
timeline-options = 时间轴选项
log-generations = 代数用对数刻度
log-population = 细胞数用对数刻度
speed-help = 运行速度。当前每步 { $step } 代
state-and-generation = { $state } · 代数
population-caption = 个细胞
settled = 已稳定
name-with-help = { $name }。{ $help }
selection-size = { $width } × { $height }，{ $count } 个存活
followed-object-is-gone = 正在跟随的物体已经消失
ship-to-follow = 向{ $direction }飞行的{ $name }。单击即可跟随

## Bookmarks, labels and tours

video = 视频
video-help = MP4 文件，需要安装 ffmpeg 程序
tour = 导览
whole-tour = 整个导览
play-tour = 播放导览
tour-position = 第 { $number } 站，共 { $count } 站
tour-waits = 正在计算第 { $generation } 代…
camera-guided = 引导
bookmark-this-view = 添加书签
bookmark-number = 书签 { $number }
go-to-bookmark = 前往{ $name }
at-generation = 第 { $generation } 代
edit-bookmark = 编辑书签
caption-hint = 导览解说
use-this-view = 改用当前视图
use-this-view-help = 把书签改为当前的位置、缩放、代数和速度
move-earlier = 上移
move-later = 下移
delete = 删除
label-hint = 输入标注
no-bookmarks = 还没有书签。按 { $key } 可为当前视图添加书签
commands-skipped = 已跳过：{ $names }
which-generation-to-save = 要保存哪一代？
tour-starts-earlier = 图样文件只保存一代，而有些书签早于当前这一代。保存较早的那一代，才能完整播放导览。
save-generation = 保存第 { $generation } 代

## The glossary

meaning-of-generation = 时间的一拍。所有细胞在同一瞬间按规则变化。
meaning-of-population = 活细胞的数目。对于循环的图样，图样库给出各代中的最小值。
meaning-of-still-life = 永远不变的图样。
meaning-of-oscillator = 一次又一次回到原位、恢复原状的图样。
meaning-of-period = 图样恢复原状所需的代数。“p8”即周期为 8，如此例。
meaning-of-spaceship = 在另一位置恢复原状、因而不断移动的图样。
meaning-of-glider = 最小的飞船，只有五个细胞。生命游戏中的机器用滑翔机作信号。
meaning-of-speed = c 表示每代一格，是速度的上限。c/4 即每四代移动一格。飞船可沿正交或对角方向移动，也可以像此例一样斜向移动。
meaning-of-gun = 停在原地、不断发射飞船的图样。
meaning-of-puffer = 像飞船一样移动，并在身后留下残骸的图样。
meaning-of-rake = 一边移动、一边只留下飞船的图样。
meaning-of-growth = 细胞数增加的快慢。枪在每个周期增加的细胞数相同，而此例越增越快。
meaning-of-methuselah = 很小却要经过很久才稳定的图样。这五个细胞需要 1,103 代。
meaning-of-settles = 当只剩下循环的物体、且它们永不相遇时，图样就稳定了。这些物体称为灰烬。
term-soup = 汤
meaning-of-soup = 一片随机的细胞。汤会像此例一样沸腾；搜索成百上千万份汤，就能找到罕见的物体。
meaning-of-census = 对图样留下的各个独立物体的统计。此例是四个蜂巢。
meaning-of-heat = 平均每代诞生或死亡的细胞数。
meaning-of-volatility = 振荡子中会变化的细胞所占的比例。严格波动率只计入具有完整周期的细胞。
meaning-of-mod = 图样再现同一形状（可旋转或翻转）所需的代数。此飞船周期为 4，模为 2。
meaning-of-apgcode = 不论相位和朝向都能唯一表示物体的简短编码。此例为 xs7_2596，即 7 个细胞的静物。
meaning-of-rule = 规定哪些细胞诞生、哪些存活。生命游戏是 B3/S23：有 3 个邻居则诞生，有 2 或 3 个则存活。此例是 HighLife，即 B36/S23。
meaning-of-least-rule = 各向同性规则还区分邻居的排列方式。最小规则只包含图样实际用到的诞生和存活条件。
meaning-of-greatest-rule = 包含所有不会干扰图样的诞生和存活条件的各向同性规则。图样在最小规则与它之间的所有规则下都同样演化。
term-eater = 吞噬者
meaning-of-eater = 能消灭撞上来的东西并自行复原的静物。
term-reflector = 反射器
meaning-of-reflector = 能让滑翔机转向、随后恢复原状的图样。
term-conduit = 管道
meaning-of-conduit = 引导赫歇尔等小型活跃团块从一处到达另一处的一组静物。
term-torus = 环面
meaning-of-torus = 对边相连的有界网格：从一边离开的东西会从另一边进入。
term-hashlife = HashLife
meaning-of-hashlife = 让 lifescope 能够远距离跳转的算法。它记住遇到过的每个方块的未来，因此重复的内容只需计算一次。

## The gallery and the help

stamp-search-hint = 搜索
stamps = 印章
order-best = 最佳匹配
order-title = 按名称
order-smallest = 细胞最少
order-largest = 细胞最多
order-period = 按周期
order-speed = 速度最快
order-newest = 最新发现
close-the-library = 关闭图样库
count-of-patterns = { $count } 个图样
patterns-in-files = { $patterns }，共 { $files } 个文件
remove-filter = 移除筛选条件{ $filter }
listing-files = · 正在列出文件…
finding-facts = · 正在识别图样：{ $share }
finding-facts-help = 每个图样都会运行一次，以得知其类型、周期和速度。完成之前可能还会出现更多结果
no-favourites = 点击卡片上的星标，即可收藏到这里
search-everywhere = 在所有图样中搜索
favourite = 收藏
favourites = 收藏夹
recent = 最近使用
all-patterns = 全部图样
collections = 添加图样
lifespan = 寿命
discoverer = 发现者
year = 年份
gallery-keys-help = 方向键选择，Enter 打开，Shift+Enter 盖印，Ctrl+Enter 收藏；Alt+上下方向键切换来源。
show-in-library = 在图样库中显示
copy-apgcode = 复制其 apgcode
census-help = 留下的物体。单击某一行可前往下一个同类物体
objects-of-selection-alone = 这些物体只有在选区单独运行时才会出现
help = 帮助
rules-of-life = 生命游戏的规则
glossary = 术语表
manual = 手册
open-example = 打开此示例
rules-of-life-intro = 生命游戏在无限的网格上进行，每个细胞非生即死。每一代，每个细胞都数一数周围八个邻居中有几个是活的，然后所有细胞同时变化。
rule-of-birth = 恰有三个活邻居的死细胞会诞生。
rule-of-survival = 有两个或三个活邻居的活细胞会存活。
rule-of-death = 其余的活细胞都会死亡。
rules-of-life-outro = 规则仅此而已。这五个细胞是一架滑翔机：四代之后形状复原，并向前移动一格。
play-tour-of-stops = 播放导览（共 { $count } 站）
no-match-yet = 仍在查找…

## Life in Life, and the first screen

welcome-life-in-life = 由滑翔机构成的滑翔机
welcome-counter = 64 位，任何一代都能读数
welcome-printer = 用飞船写字
welcome-breeder = 40 个细胞铺满一个三角形
welcome-spacefiller = 第 10^100 代
welcome-open = 打开文件…
welcome-famous = Gemini 等著名的巨型图样：
welcome-zip = 把压缩包拖到这里，它就成为图样库：
welcome-golly = 来自 Golly：
metafy-with-another-cell = 用其他单位细胞进行元细胞化
metafy-help = 请先在另外两个标签页中打开单位细胞的暗态和亮态。两者的坐标必须一致。
dark-form = 暗态
lit-form = 亮态
side-of-cell = 边长
period-if-known = 周期（可不填）
metafy = 元细胞化

## The page for browsers

web-nothing-open = 尚未打开图样
web-needs-one-pattern = 请提供一个图样，以及它需要的规则文件
web-going-slowly = 正在前往第 { $generation } 代。内存不足，速度较慢
web-colours = 颜色
web-automatic-colours = 自动配色
web-tagline = 康威生命游戏的巨型图样，无论多大都精确无误。
web-privacy = 把图样拖到或粘贴到这里。它不会离开本设备。
web-save-page = 保存为单个网页
web-ark = 十六个细胞，十亿代
web-replicator = 副本的副本
web-unit-cell = 滑翔机细胞的原理
welcome-hint = 点击任意位置即可绘制
nothing-to-metafy = 请先绘制或打开一个图样
