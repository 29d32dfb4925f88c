# Verbs with one meaning, the plainest first.
same_meaning:
  - use, utilize, utilise, leverage
  - lead, head, direct, spearhead
  - manage, oversee, run
  - build, develop, create, craft
  - improve, enhance, strengthen
  - reduce, cut, lower, decrease, slash
  - increase, boost
  - help, assist
  - organize, coordinate, arrange, organise, orchestrate
  - perform, conduct, execute
  - write, author
  - start, initiate, commence
  - resolve, fix
  - review, examine, check
  - assess, evaluate
  - monitor, track
  - simplify, streamline
  - prepare, compile
  - mentor, coach
  - complete, finish
  - show, demonstrate, showcase
  - collaborate, partner, cooperate
  - 使用, 采用, 运用, 利用
  - 主导, 牵头, 操盘
  - 带领, 率领
  - 搭建, 构建, 建立, 打造
  - 提高, 提升, 拉升
  - 降低, 压降
  - 减少, 缩减, 削减
  - 改进, 改善, 优化
  - 协助, 帮助, 助力
  - 支持, 支撑, 赋能
  - 推动, 推进
  - 编写, 撰写
  - 制定, 拟定
  - 参与, 参加
  - 审核, 审查
  - 实施, 执行
  - 确保, 保证
  - 承担, 负责
  - 开展, 进行
# Words that a bullet can lose and still say the same.
droppable: >-
  successfully, effectively, efficiently, actively, proactively, seamlessly, significantly, substantially,
  consistently, meticulously, diligently, expertly, skillfully, strategically, greatly, very, really, various, robust,
  innovative, comprehensive, dynamic, 成功, 有效, 积极, 显著, 大幅, 高效, 全面, 深度, 深入, 认真, 顺利, 切实, 充分
# Verbs that say nothing when another verb follows.
light_verbs: 负责, 承担, 进行, 开展
# Terms that hold one of the words above, which must stay as it is there.
compounds: >-
  认真负责, 使用率, 利用率, 参与度, 参与者, 执行力, 保证金, 审核员, 成功率, 有效期, 有效性, 有效率, 积极性, 显著性, 深度学习, 全面预算, 技术支持
