# The kinds, with their levels, are declared in questions-en.yaml.

introduction:
  text:
    - 请做个自我介绍。你在{organization}担任{title}的经历，和{role}这个岗位有什么联系？
    - 请做个自我介绍。你为什么适合{role}这个岗位？
    - 请做个自我介绍。你为什么适合这个岗位？
  why: 多数面试以此开场，你的回答决定了接下来会问什么。
  advice: 用一分钟讲清现状、与岗位最相关的两项成果，以及为什么下一步选择这里。
motive:
  text: ["你为什么想加入{company}？", 你为什么想做这份工作？]
  why: 对方想确认你是认真选择了他们，而且留得下来。
  advice: 说一件你亲自了解到的对方业务，再联系你做过的事。
leaving:
  text: ["你为什么想离开{present}？", "你为什么从{past}离职？", 你为什么想换工作？]
  why: 对方想知道，同样的原因会不会让你再次离职。
  advice: 如实说一个原因，不抱怨原单位，再说你希望从下一份工作中得到什么。
career_change:
  text: ["你为什么想从{title}转做{sought}？", 你为什么想转行？]
  why: 你没有担任过这个职位，对方会确认你是否了解这份工作。
  advice: 举出过去工作中与这个岗位最接近的部分，说明你为什么想专门做这件事。
salary:
  text: 你的期望薪资是多少？
  why: 初次沟通时常会问到，用来判断是否在预算之内。
  advice:
    - 招聘信息写的是{offered}。给出一个区间，下限应是你能接受的数，并说明依据。
    - 先查清当地同类岗位的行情。可以先问对方的薪资范围，或给出一个下限可以接受的区间。
studies:
  text: ["在{school}的哪门课程或哪次实践对这份工作帮助最大？为什么？", 哪门课程或哪次实践对这份工作帮助最大？为什么？]
  why: 刚开始工作时，学业就是主要依据。
  advice: 只讲一项具体的作业或课题，说明你因此学会了做什么，不要罗列课程。
break:
  text: 从{before}到{after}之间有大约{months}个月的空档，这段时间你在做什么？
  why: 简历的时间线上有空档，有些面试官一定会问。
  advice: 如实用一句话说明即可，不必透露健康或家庭细节，然后转到之后的工作。
named_break:
  text: 简历里写到“{name}”。能讲讲这段时间的情况，以及你是怎样保持专业状态的吗？
  why: 对方想确认你现在能够投入工作。
  advice: 如实用一句话说明即可，不必透露健康或家庭细节，然后讲你接下来想做什么。

walk_through:
  text: "{lead}请具体讲讲：当时要解决什么问题，你是怎么做的？"
  why: &relevant ["岗位要求{terms}，这条经历正是你的依据。", 这是简历中最容易被注意到的经历之一。]
  advice: 背景两句话带过，把时间留给你自己的做法。
plain_words:
  text: "{lead}如果对方不懂这一行，你会怎样说明这件事和它的价值？"
  why: 第一轮面试官往往是不熟悉业务的人力资源同事。
  advice: 少用术语，讲清谁遇到了什么问题，之后有什么改善。
change:
  text: "{lead}从{before}到{after}是怎么测出来的？哪一步起的作用最大？"
  why: 前后对比的数字最容易被追问。
  advice: 记清两个数字的来源和统计周期；如果是估算，就直说。
percentage:
  text: "{lead}这个{figure}是怎么算出来的？基数是多少？"
  why: 百分比离开基数说明不了什么，面试官多半会追问。
  advice: 给出原始数量、统计周期和口径；如果是估算，就直说。
change.cause:
  text: "{lead}你怎么证明这个结果来自你的工作，而不是其他因素？"
  why: 对方在检验你有没有夸大贡献。
  advice: 说明同期还有哪些变化、你做了什么对比，以及还有谁的功劳。
own_part:
  text: "{lead}其中哪一部分是你独立完成的？没有你会有什么不同？"
  why: 这条经历是与他人共同完成的，对方想弄清你的分量。
  advice: 先讲分工，再把自己的部分讲透。小事讲得具体，胜过大事讲得含糊。
outcome:
  text: "{lead}最后效果如何？你是怎么判断的？"
  why: 这条经历没有数字，对方会追问结果。
  advice: 准备一个可以计数的事实或他人的评价，不要编造数字。
obstacle:
  text: "{lead}其中最难的是什么？你是怎么解决的？"
  why: *relevant
  advice: 选一个真实的难点，也讲讲试过但没成功的办法。
hindsight:
  text: "{lead}如果重来一次，你会改变哪个做法？"
  why: 对方想看你能否客观地复盘。
  advice: 说出你的一个真实决定、它的代价，以及后来是怎样改进的。
build:
  text: ["{lead}方案中最关键的取舍是什么？为什么选用{tool}？", "{lead}当时还考虑过哪些方案？为什么选了这一个？"]
  why: *relevant
  advice: 讲清限制条件、一个被放弃的方案，以及现有方案的代价。
build.hard:
  text: "{lead}如果规模扩大十倍，哪里会最先出问题？你会怎么改？"
  why: 说得出局限，才说明确实是你做的。
  advice: 指出一个薄弱点、它的预警信号和成本最低的对策。
improve:
  text: "{lead}你是怎么发现原来的问题的？改动期间如何保证工作不受影响？"
  why: *relevant
  advice: 从观察到的现象讲起，再按顺序讲步骤和失败时的退路。
improve.hard:
  text: "{lead}这次改动带来了什么新的风险或代价？有人反对吗？"
  why: 任何改动都有代价，对方想知道你是否看到了。
  advice: 客观复述反对意见，再说明你如何应对。
lead:
  text: "{lead}你是怎么分工的？有人进度落后时你如何发现？"
  why: 这条经历体现了带头作用，对方会问你怎样带人。
  advice: 先说人数和你的权限，再讲一件具体的事。
lead.hard:
  text: "{lead}有没有成员反对过你的决定？后来怎么样了？"
  why: 处理分歧比顺利完成更能看出带队能力。
  advice: 客观说明对方的观点、你的决定，以及之后如何合作。
teach:
  text: "{lead}你怎么确认对方真的学会了？"
  why: *relevant
  advice: 以一个人为例，讲清从不会到会的过程。
teach.hard:
  text: "{lead}遇到一直没有进步的人，你调整了什么？"
  why: 对方想知道常规方法无效时你会怎么办。
  advice: 讲清你如何找到原因、如何沟通，不要透露当事人的身份。
care:
  text: "{lead}几个人同时需要你时，你是怎么排先后的？请举一例。"
  why: *relevant
  advice: 说明你观察到什么、如何判断风险、哪些交给了别人，注意保护隐私。
care.hard:
  text: "{lead}讲一次照护对象情况突然变差的经历：你发现了什么，向谁报告？"
  why: 对方需要信任你第一时间的判断。
  advice: 依次讲征象、处置、上报和记录。
serve:
  text: "{lead}你遇到过最难处理的诉求是什么？怎么弄清对方真正的需要？"
  why: *relevant
  advice: 讲清你问了什么、给了什么方案、对方最后的反应。
serve.hard:
  text: "{lead}讲一次对方已经很不满、你却必须拒绝的经历。"
  why: 对方想看你能否既守住规则又维护关系。
  advice: 复述你当时的说法，以及你给出的替代办法。
check:
  text: "{lead}你发现过最严重的问题是什么？是怎么查到原因的？"
  why: *relevant
  advice: 讲清异常现象、排查过程，以及之后如何防止再次发生。
check.hard:
  text: "{lead}有没有你漏掉的问题？是怎么暴露的，你又做了什么？"
  why: 在要求细致的工作中，如何面对失误同样重要。
  advice: 选一个真实的例子，说明多快告知了谁，后来加了哪道检查。
sell:
  text: "{lead}请选一个案例从头讲起：对方最大的顾虑是什么，你怎么打消的？"
  why: *relevant
  advice: 说明规模、决策人和转折点。
sell.hard:
  text: "{lead}讲一次本以为能成却没成的经历，原因是什么？"
  why: 对方想看你是总结教训还是找借口。
  advice: 指出你当时忽略的信号，以及现在会提前做什么。
organise:
  text: "{lead}你是怎么做计划的？出现意外时如何调整？"
  why: *relevant
  advice: 交代涉及的人和期限、一次意外，以及你为此做的取舍。
organise.hard:
  text: "{lead}如果时间或预算减半，你会砍掉什么？为什么？"
  why: 对方在检验你是否分得清主次。
  advice: 回到目标，按目标排序，并说明需要和谁沟通。
analyse:
  text: "{lead}数据或资料从哪里来？你如何核实？结论影响了什么决定？"
  why: *relevant
  advice: 按问题、方法、发现、决定的顺序讲。
analyse.hard:
  text: "{lead}其中最不可靠的假设是什么？如果它不成立呢？"
  why: 对方想看你是否清楚结论的边界。
  advice: 说出这个假设、你如何验证，以及结论会变多少。
repair:
  text: "{lead}你遇到过最棘手的故障是什么？怎样一步步定位的？"
  why: *relevant
  advice: 讲清现象、排除了什么、如何修复、如何确认不再复发。
repair.hard:
  text: "{lead}有没有修好后又复发的情况？当时忽略了什么？"
  why: 对方想知道第一次判断出错时你会怎么做。
  advice: 说明告知了谁、真正的原因，以及现在会先查什么。
write:
  text: "{lead}这些成果是给谁用的？你怎么保证准确？"
  why: *relevant
  advice: 选一份成果，讲清使用者的需要和你的检查方法。
write.hard:
  text: "{lead}这项工作收到过最尖锐的批评是什么？你改了什么？"
  why: 对方想看你如何对待反馈。
  advice: 客观复述批评，再对比修改前后。
follow_up:
  text: "{lead}{question}"
  why: *relevant
  advice: 按实际情况回答；如果问题的前提不成立，先说明。

shown.tool:
  text: ["你在{employer}是怎么用{term}的？用它解决过最难的问题是什么？", "你是怎么用{term}的？用它解决过最难的问题是什么？"]
  why: &asked 招聘信息写明“{asked}”。
  advice: 先说使用频率和场景，再举一个初学者讲不出的例子。
shown.skill:
  text: ["这个岗位涉及{term}。你在{employer}具体是怎么做的？", "这个岗位涉及{term}。你最有代表性的例子是什么？"]
  why: *asked
  advice: 讲一次具体的经历，不要只讲一般做法。
shown.licence:
  text: 你的{term}是什么时候取得的？目前是否有效？
  why: *asked
  advice: 备好发证机构、编号和日期。
shown.language:
  text: 岗位要求{term}。你在工作或学习中怎么使用这门语言？可以现场展示一下吗？
  why: *asked
  advice: 用这门语言练习自我介绍和一段经历。
soft:
  text: 我们很看重“{term}”。请讲一件能体现这一点的事。
  why: *asked
  advice: 素质要靠事例证明，选一件你确实为之付出努力的事。
implied:
  text: 你的简历没有直接写{term}，但似乎有相关经历。你具体做过什么？
  why: 招聘信息写明“{asked}”，面试官未必能自己看出关联。
  advice: 用招聘信息里的说法主动点明关联，也说清经验的边界。
listed:
  text: 你列出了{term}，但经历中没有体现。你在哪里用过？用来做什么？
  why: 招聘信息写明“{asked}”，只列名称的技能最容易被考查。
  advice: ["把你确认过的事实告诉对方：{confirmed}", 如实说明水平并举一例，课程或个人项目也可以。]
missing.tool:
  text: 你的简历里没有{term}。你用过最接近的是什么？打算怎么补上？
  why: &lacking 招聘信息写明“{asked}”，而简历中没有体现。
  advice: &bridge
    - 简历里没写，所以要把你确认过的事实告诉对方：{confirmed}
    - 没做过就直说，再说明{nearest}的哪些经验可以迁移，并给出学习的第一步。
    - 没做过就直说，再举一个快速学会新东西的例子，并给出学习的第一步。
missing.skill:
  text: 这个岗位涉及{term}，你的简历里没有体现。你最接近的经历是什么？
  why: *lacking
  advice: *bridge
missing.licence:
  text: 岗位要求{term}。你是否已经取得？如果没有，最快什么时候能拿到？
  why: *lacking
  advice: 提前查好报考步骤和时间，没有取得就不要含糊其辞。
missing.language:
  text: 岗位要求{term}。你的听说读写水平如何？
  why: *lacking
  advice: 用“能做什么”如实描述水平，对方可能当场测试。
short.experience:
  text: 你的相关年限低于我们的要求，为什么认为自己能胜任？
  why: 按简历上的日期计算，相关经验少于岗位要求。
  advice: 不必争论年限，拿出一项达到岗位水准的成果。
short.degree:
  text: 你的学历与我们的要求有差距，相应的知识你是怎么补上的？
  why: 简历中没有岗位要求的学历。
  advice: 举出需要这些知识的工作成果，以及正在进行的学习。
case:
  text: "{case}"
  why: 招聘信息写明“{asked}”，面试官常用一道小题来考查。
  advice: "{hint}"
dilemma:
  text: "{case}"
  why: 这一行的面试官常给出两难情境，听你如何权衡。
  advice: "{hint}"
