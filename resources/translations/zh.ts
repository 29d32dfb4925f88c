<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Resume Agent</name>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>工具(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>0 always gives the likeliest wording. Higher values vary more and are refused more often.</source>
      <translation>设为 0 时输出最稳定。数值越高，写法越多样，也越容易被事实核查拦截。</translation>
    </message>
    <message>
      <source>1 page</source>
      <translation>1 页</translation>
    </message>
    <message>
      <source>A PDF of your Word file needs LibreOffice or Word. Install one, or export a DOCX.</source>
      <translation>将 Word 文件转为 PDF 需要 LibreOffice 或 Word。请先安装，或改为导出 DOCX。</translation>
    </message>
    <message>
      <source>A backup is made every half hour while you make changes; older ones are thinned to one a day, a week and a month. Restoring backs up the present data first, so you can go back.</source>
      <translation>有改动时每半小时备份一次，较早的备份按天、周、月各保留一个。恢复前会先备份当前数据，之后仍可还原。</translation>
    </message>
    <message>
      <source>A bullet may show this. Only you can say.</source>
      <translation>有一条要点可能与此相关，需要你确认。</translation>
    </message>
    <message>
      <source>A bullet needs no “I”, “my” or “our”.</source>
      <translation>要点中不必写“我”或“我们”。</translation>
    </message>
    <message>
      <source>A bullet that you hid.</source>
      <translation>这条要点之前被隐藏了。</translation>
    </message>
    <message>
      <source>A catalogue id, a GGUF file, “server:NAME”, “none”, or “auto” for the best one installed.</source>
      <translation>可填模型目录中的 ID、GGUF 文件、“server:名称”、“none”，或填“auto”使用已安装的最佳模型。</translation>
    </message>
    <message>
      <source>A company is looked for in the employer's name, an industry in the whole posting.</source>
      <translation>公司按单位名称匹配，行业按职位描述全文匹配。</translation>
    </message>
    <message>
      <source>A company or an industry.</source>
      <translation>公司或行业。</translation>
    </message>
    <message>
      <source>A condition can have {count} characters. Split it into two rules.</source>
      <translation>条件最多 {count} 个字符。请拆成两条规则。</translation>
    </message>
    <message>
      <source>A copy. It is not in use.</source>
      <translation>副本，未使用。</translation>
    </message>
    <message>
      <source>A fair match, worth applying for once it is tailored.</source>
      <translation>比较匹配，定制简历后值得投递。</translation>
    </message>
    <message>
      <source>A few bullets that sound like you. They lend their style, never their facts.</source>
      <translation>贴几条能代表你文风的要点。只参考风格，不会引用其中的事实。</translation>
    </message>
    <message>
      <source>A few questions about each job, course or project will give you a resume to edit.</source>
      <translation>围绕每段工作、学习或项目经历回答几个问题，就能生成一份可继续编辑的简历。</translation>
    </message>
    <message>
      <source>A fix that you leave out is not offered again.</source>
      <translation>未勾选的修改不会再次提示。</translation>
    </message>
    <message>
      <source>A job has no dates: add them.</source>
      <translation>有工作经历缺少起止时间，请补充。</translation>
    </message>
    <message>
      <source>A job that is in no base resume</source>
      <translation>基础简历中没有的经历</translation>
    </message>
    <message>
      <source>A long shot: the resume shows little of this job.</source>
      <translation>希望不大：简历与该职位关联较少。</translation>
    </message>
    <message>
      <source>A masked copy uses a built-in template, as your Word file may identify you in other ways.</source>
      <translation>脱敏副本使用内置模板，以免 Word 原稿泄露其他身份信息。</translation>
    </message>
    <message>
      <source>A message has at most {limit} characters. A posting goes in the Posting tab.</source>
      <translation>每条消息最多 {limit} 个字符。职位描述请粘贴到“职位描述”标签页。</translation>
    </message>
    <message>
      <source>A message here never decides anything. Use Accept, Reject or Continue on the cards.</source>
      <translation>对话不会代替你做决定，请点击卡片上的“采纳”“拒绝”或“继续”。</translation>
    </message>
    <message>
      <source>A missing skill or licence</source>
      <translation>缺少某项技能或证书</translation>
    </message>
    <message>
      <source>A pair is one Chinese and one English resume, neither of them a tailored copy.</source>
      <translation>只能关联一份中文简历和一份英文简历，且都不能是定制版。</translation>
    </message>
    <message>
      <source>A parser will not find this as you wrote it: {fields}.</source>
      <translation>招聘系统可能无法正确识别：{fields}。</translation>
    </message>
    <message>
      <source>A parser will read this out of order: {fields}. Try another template.</source>
      <translation>招聘系统识别时可能打乱顺序：{fields}。建议换个模板。</translation>
    </message>
    <message>
      <source>A passage is too long for the model and was left to rules. Split it in two.</source>
      <translation>有一段文字对模型来说太长，已改用规则处理。请把它拆成两段。</translation>
    </message>
    <message>
      <source>A picture</source>
      <translation>已上传</translation>
    </message>
    <message>
      <source>A plan has at most {limit} steps. Ask for the rest afterwards.</source>
      <translation>一次最多执行 {limit} 步，其余的请稍后再提。</translation>
    </message>
    <message>
      <source>A response is an assessment, an interview or an offer. Those still waiting count as none.</source>
      <translation>收到笔试、面试或录用通知都算有回复，仍在等待的算未回复。</translation>
    </message>
    <message>
      <source>A rule needs a dimension and the text that the report should give.</source>
      <translation>请填写规则的维度和报告中的说明。</translation>
    </message>
    <message>
      <source>A sales resume is read for its figures: revenue, quota, accounts.</source>
      <translation>销售岗位的简历最看重数字：销售额、指标完成率、客户数。</translation>
    </message>
    <message>
      <source>A scenario is a named set of settings for one kind of job. While it is in use, its values come first.</source>
      <translation>场景是为某一类岗位保存的一组设置。使用某个场景时，以它的设置为准。</translation>
    </message>
    <message>
      <source>A scenario needs a name.</source>
      <translation>场景需要名称。</translation>
    </message>
    <message>
      <source>A senior role looks for things that you led, and the resume names few.</source>
      <translation>高级岗位看重主导经历，而简历中写得很少。</translation>
    </message>
    <message>
      <source>A server needs a name and a model</source>
      <translation>服务器需要填写名称和模型</translation>
    </message>
    <message>
      <source>A stretch: apply if you can close some of the gaps.</source>
      <translation>有一定差距，建议补齐部分要求后再投递。</translation>
    </message>
    <message>
      <source>A strong match: apply.</source>
      <translation>非常匹配，建议投递。</translation>
    </message>
    <message>
      <source>A text file is read exactly as it is shown here.</source>
      <translation>纯文本文件的识别结果与此处显示的完全一致。</translation>
    </message>
    <message>
      <source>A tighter design meets the page target of {pages}. No word changed.</source>
      <translation>收紧排版后已在 {pages} 页以内，文字未作改动。</translation>
    </message>
    <message>
      <source>A translation is a new copy. Translate first, open the copy, then ask for the rest.</source>
      <translation>翻译会生成新的副本。请先翻译并打开副本，再提其余要求。</translation>
    </message>
    <message>
      <source>A value belongs to one layer. Give either --task or --scenario.</source>
      <translation>一个值只属于一个层级。--task 和 --scenario 只能选其一。</translation>
    </message>
    <message>
      <source>A version and a copy of the files are kept with the application.</source>
      <translation>版本和文件副本会随投递记录一起保存。</translation>
    </message>
    <message>
      <source>A version needs a name. Type one.</source>
      <translation>请输入版本名称。</translation>
    </message>
    <message>
      <source>A word is misspelled.</source>
      <translation>有拼写错误。</translation>
    </message>
    <message>
      <source>About</source>
      <translation>相关主题</translation>
    </message>
    <message>
      <source>About Resume Agent</source>
      <translation>关于 Resume Agent</translation>
    </message>
    <message>
      <source>Accent colour</source>
      <translation>主题色</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>采纳</translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>全部采纳</translation>
    </message>
    <message>
      <source>Accept {count} of {total}</source>
      <translation>采纳所选（{count}/{total}）</translation>
    </message>
    <message>
      <source>Accept: {kind}</source>
      <translation>采纳：{kind}</translation>
    </message>
    <message>
      <source>Accepted: {count}</source>
      <translation>已采纳 {count} 条</translation>
    </message>
    <message>
      <source>Accepted: {text}</source>
      <translation>已采纳：{text}</translation>
    </message>
    <message>
      <source>Accepting</source>
      <translation>正在采纳</translation>
    </message>
    <message>
      <source>Acronyms and translations, with commas between</source>
      <translation>缩写和译名，用逗号分隔</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>行动</translation>
    </message>
    <message>
      <source>Actions for {name}</source>
      <translation>“{name}”的操作</translation>
    </message>
    <message>
      <source>Activity</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add --day-first or --month-first.</source>
      <translation>请加上 --day-first 或 --month-first。</translation>
    </message>
    <message>
      <source>Add a bullet</source>
      <translation>添加要点</translation>
    </message>
    <message>
      <source>Add a certificate</source>
      <translation>添加证书</translation>
    </message>
    <message>
      <source>Add a fact to a bullet</source>
      <translation>为要点补充事实</translation>
    </message>
    <message>
      <source>Add a fallback</source>
      <translation>添加备用模型</translation>
    </message>
    <message>
      <source>Add a group</source>
      <translation>添加分组</translation>
    </message>
    <message>
      <source>Add a job</source>
      <translation>添加工作经历</translation>
    </message>
    <message>
      <source>Add a name to “{name}”</source>
      <translation>为“{name}”添加名称</translation>
    </message>
    <message>
      <source>Add a paragraph</source>
      <translation>添加段落</translation>
    </message>
    <message>
      <source>Add a posting</source>
      <translation>添加职位</translation>
    </message>
    <message>
      <source>Add a posting and press Tailor, or press Improve for advice without one.</source>
      <translation>添加职位后点击“定制”；没有目标职位，也可以点击“优化”获取建议。</translation>
    </message>
    <message>
      <source>Add a posting to compare against.</source>
      <translation>添加一个职位后即可比较。</translation>
    </message>
    <message>
      <source>Add a project</source>
      <translation>添加项目</translation>
    </message>
    <message>
      <source>Add a question of your own</source>
      <translation>添加自己的问题</translation>
    </message>
    <message>
      <source>Add a requirement</source>
      <translation>添加要求</translation>
    </message>
    <message>
      <source>Add a role type</source>
      <translation>添加岗位类型</translation>
    </message>
    <message>
      <source>Add a school</source>
      <translation>添加教育经历</translation>
    </message>
    <message>
      <source>Add a section</source>
      <translation>添加模块</translation>
    </message>
    <message>
      <source>Add a sentence on why this employer. Only you can write that.</source>
      <translation>请补一句为什么选择这家单位，这句话只能由你来写。</translation>
    </message>
    <message>
      <source>Add a server…</source>
      <translation>添加服务器…</translation>
    </message>
    <message>
      <source>Add a skill</source>
      <translation>添加技能</translation>
    </message>
    <message>
      <source>Add again</source>
      <translation>重新添加</translation>
    </message>
    <message>
      <source>Add an earlier step</source>
      <translation>补记之前的进展</translation>
    </message>
    <message>
      <source>Add an entry</source>
      <translation>添加条目</translation>
    </message>
    <message>
      <source>Add an industry or company</source>
      <translation>添加行业或公司</translation>
    </message>
    <message>
      <source>Add application</source>
      <translation>添加投递</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add my own terms…</source>
      <translation>添加自定义关键词…</translation>
    </message>
    <message>
      <source>Add one that the notes do not name.</source>
      <translation>补充笔记中没提到的内容。</translation>
    </message>
    <message>
      <source>Add that I trained 8 new hires</source>
      <translation>加一条：我培训过 8 名新员工</translation>
    </message>
    <message>
      <source>Add the action: the steps that you took, in order.</source>
      <translation>请补充行动：按先后顺序讲讲具体做法。</translation>
    </message>
    <message>
      <source>Add the date</source>
      <translation>添加日期</translation>
    </message>
    <message>
      <source>Add the files that you sent, to keep them with it.</source>
      <translation>可添加实际投递的文件，一并存档。</translation>
    </message>
    <message>
      <source>Add the job or project in the editor first, and I will put this under it.</source>
      <translation>请先在编辑器中添加对应的工作或项目，我再把这条补进去。</translation>
    </message>
    <message>
      <source>Add the result: what changed, or what you learned.</source>
      <translation>请补充结果：带来了什么变化，或有什么收获。</translation>
    </message>
    <message>
      <source>Add the situation: where and when, and what was at stake.</source>
      <translation>请补充情境：时间、地点，以及事情为什么重要。</translation>
    </message>
    <message>
      <source>Add the task: what you yourself had to achieve.</source>
      <translation>请补充任务：你个人的目标是什么。</translation>
    </message>
    <message>
      <source>Add to skills</source>
      <translation>加入技能</translation>
    </message>
    <message>
      <source>Add {name} if you have it.</source>
      <translation>如果你具备{name}，请写进简历。</translation>
    </message>
    <message>
      <source>Add “{text}”</source>
      <translation>添加“{text}”</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>已添加</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>Adds your answer to this bullet of {entry}.</source>
      <translation>把你的回答补充到“{entry}”的这条要点中。</translation>
    </message>
    <message>
      <source>Adds your answer under {entry}.</source>
      <translation>把你的回答补充到“{entry}”。</translation>
    </message>
    <message>
      <source>After</source>
      <translation>修改后</translation>
    </message>
    <message>
      <source>After the interview</source>
      <translation>面试复盘</translation>
    </message>
    <message>
      <source>After your name, such as RN or CPA</source>
      <translation>显示在姓名之后，如 CPA</translation>
    </message>
    <message>
      <source>All changes are saved</source>
      <translation>所有改动已保存</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All resumes</source>
      <translation>所有简历</translation>
    </message>
    <message>
      <source>All right. Nothing was changed.</source>
      <translation>好的，没有做任何改动。</translation>
    </message>
    <message>
      <source>All your data is deleted.</source>
      <translation>所有数据已删除。</translation>
    </message>
    <message>
      <source>All your data is in {file}.</source>
      <translation>所有数据已导出到 {file}。</translation>
    </message>
    <message>
      <source>Also known by</source>
      <translation>别称</translation>
    </message>
    <message>
      <source>An application needs a company, a role, a link or a posting.</source>
      <translation>公司、职位、链接和职位描述至少要填一项。</translation>
    </message>
    <message>
      <source>An entry is saved once it has a name.</source>
      <translation>填写名称后即会保存。</translation>
    </message>
    <message>
      <source>An example is incomplete. Each needs an “Input:” line and then an “Output:” line.</source>
      <translation>有示例不完整。每个示例都需要一行“Input:”，后接一行“Output:”。</translation>
    </message>
    <message>
      <source>An export belongs outside the data folder. Choose another place.</source>
      <translation>导出文件不能放在数据文件夹内。请选择其他位置。</translation>
    </message>
    <message>
      <source>An instruction, then examples as “Input:” and “Output:” lines. {style} stands for your style and detail. Whatever a template says, every suggestion is still checked against your facts.</source>
      <translation>先写指令，再用“Input:”和“Output:”行给出示例。{style} 会替换为设置中的风格和详略程度。无论模板怎么写，每条建议都要经过事实核查。</translation>
    </message>
    <message>
      <source>An overrule needs a reason. Say in a few words why the verdict is wrong.</source>
      <translation>请简要说明原结论错在哪里。</translation>
    </message>
    <message>
      <source>Another Resume Agent window or command is using the data. Close it, then try again.</source>
      <translation>另一个 Resume Agent 窗口或命令正在使用数据。请关闭后重试。</translation>
    </message>
    <message>
      <source>Another colour</source>
      <translation>其他颜色</translation>
    </message>
    <message>
      <source>Another posting</source>
      <translation>换一个职位</translation>
    </message>
    <message>
      <source>Another program is keeping the data in {folder} locked. Close it, then try again.</source>
      <translation>另一个程序锁定了 {folder} 中的数据。请关闭后重试。</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>Answer in your own words. The lines for your resume appear here.</source>
      <translation>照实回答就好，生成的简历内容会显示在这里。</translation>
    </message>
    <message>
      <source>Answers come from your resume and your earlier answers, and are kept for the next form.</source>
      <translation>根据简历和以往的回答生成，保存后下次网申还能用。</translation>
    </message>
    <message>
      <source>Anything to add, such as when you can start?</source>
      <translation>还有要补充的吗？比如到岗时间。</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Application</source>
      <translation>投递记录</translation>
    </message>
    <message>
      <source>Applications</source>
      <translation>投递记录</translation>
    </message>
    <message>
      <source>Applications a week</source>
      <translation>每周投递数</translation>
    </message>
    <message>
      <source>Applied</source>
      <translation>已投递</translation>
    </message>
    <message>
      <source>Applied in these {weeks} weeks: {count}.</source>
      <translation>近 {weeks} 周共投递 {count} 次。</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>As first written</source>
      <translation>最初的写法</translation>
    </message>
    <message>
      <source>As in the template</source>
      <translation>跟随模板</translation>
    </message>
    <message>
      <source>As it stands, the resume misses a must-have: {labels}.</source>
      <translation>目前的简历不满足硬性条件：{labels}。</translation>
    </message>
    <message>
      <source>As it was when “{name}” was made from it</source>
      <translation>创建“{name}”时的快照</translation>
    </message>
    <message>
      <source>As the row's dates say</source>
      <translation>按该行的日期判断</translation>
    </message>
    <message>
      <source>As the server names it</source>
      <translation>与服务器上的名称一致</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Ask about gaps</source>
      <translation>查漏补缺</translation>
    </message>
    <message>
      <source>Ask about what the posting wants and the resume does not show.</source>
      <translation>针对职位要求但简历未体现的内容，逐项向你确认。</translation>
    </message>
    <message>
      <source>Ask for a change, or ask a question…</source>
      <translation>说说要改什么，或者提个问题…</translation>
    </message>
    <message>
      <source>Ask for between 1 and {limit} pages.</source>
      <translation>页数应在 1 到 {limit} 之间。</translation>
    </message>
    <message>
      <source>Ask for news: none since {day}</source>
      <translation>{day}至今没有消息，可以问问进展</translation>
    </message>
    <message>
      <source>Ask for the result or number that the selected bullet lacks.</source>
      <translation>通过提问，为选中的要点补上成果或数据。</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>已提问</translation>
    </message>
    <message>
      <source>Asked by {model}</source>
      <translation>由 {model} 提问</translation>
    </message>
    <message>
      <source>Asked for in {count} of your {total} similar postings.</source>
      <translation>已保存的 {total} 个相似职位中，有 {count} 个要求此项。</translation>
    </message>
    <message>
      <source>Assessment</source>
      <translation>笔试</translation>
    </message>
    <message>
      <source>Associate degree</source>
      <translation>大专学历</translation>
    </message>
    <message>
      <source>At most {count} versions fit side by side. Untick one.</source>
      <translation>最多并排比较 {count} 个版本。请取消勾选一个。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动备份</translation>
    </message>
    <message>
      <source>Avoid</source>
      <translation>不考虑</translation>
    </message>
    <message>
      <source>Bachelor's degree</source>
      <translation>本科学历</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back up now</source>
      <translation>立即备份</translation>
    </message>
    <message>
      <source>Backed up.</source>
      <translation>已备份。</translation>
    </message>
    <message>
      <source>Backing up</source>
      <translation>正在备份</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <source>Backups are lost with this disk. An export is one file with all your resumes, versions, jobs, memories and settings. It has no password, so keep it somewhere safe.</source>
      <translation>磁盘一旦损坏，备份也会丢失。可将所有简历、版本、投递记录、记忆和设置导出为一个文件。该文件未加密，请妥善保管。</translation>
    </message>
    <message>
      <source>Banned words</source>
      <translation>禁用词</translation>
    </message>
    <message>
      <source>Base resume</source>
      <translation>基础简历</translation>
    </message>
    <message>
      <source>Basic</source>
      <translation>基础</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>修改前</translation>
    </message>
    <message>
      <source>Before a restore</source>
      <translation>恢复前</translation>
    </message>
    <message>
      <source>Before an upgrade</source>
      <translation>升级前</translation>
    </message>
    <message>
      <source>Behind {name} mainly in: {measure}.</source>
      <translation>与“{name}”的差距主要在{measure}。</translation>
    </message>
    <message>
      <source>Belongs to</source>
      <translation>所属经历</translation>
    </message>
    <message>
      <source>Best first.</source>
      <translation>按匹配度从高到低排列。</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>黑色</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>蓝色</translation>
    </message>
    <message>
      <source>Blue is changed, green added, amber moved, and red left out elsewhere. Click a mark to see why.</source>
      <translation>蓝色为修改，绿色为新增，橙色为移动，红色为其他版本删去的内容。点击标记可查看原因。</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>看板</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>简洁</translation>
    </message>
    <message>
      <source>Bullet</source>
      <translation>要点</translation>
    </message>
    <message>
      <source>Burgundy</source>
      <translation>酒红</translation>
    </message>
    <message>
      <source>Business results</source>
      <translation>业绩导向</translation>
    </message>
    <message>
      <source>By hand</source>
      <translation>手动修改</translation>
    </message>
    <message>
      <source>By their names in your resume.</source>
      <translation>填写它们在简历中的名称。</translation>
    </message>
    <message>
      <source>By {rules}. These do not count towards the match.</source>
      <translation>依据{rules}评估，不计入匹配度。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cannot download {name}: {cause}. Try again later, or get {other} ({id}) instead.</source>
      <translation>无法下载 {name}：{cause}。请稍后重试，或改用 {other}（{id}）。</translation>
    </message>
    <message>
      <source>Cannot download {name}: {cause}. Try again later; it resumes where it stopped.</source>
      <translation>无法下载 {name}：{cause}。请稍后重试，支持断点续传。</translation>
    </message>
    <message>
      <source>Cannot install llama.cpp: {cause}. Check the network and try again.</source>
      <translation>无法安装 llama.cpp：{cause}。请检查网络后重试。</translation>
    </message>
    <message>
      <source>Cannot read the model {path}: {cause}. Choose one in Settings.</source>
      <translation>无法读取模型 {path}：{cause}。请在“设置”中选择模型。</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>Cannot remove {path}: {cause}.</source>
      <translation>无法删除 {path}：{cause}。</translation>
    </message>
    <message>
      <source>Cannot store the run's progress: {cause}. Check that the disk has space, then run again.</source>
      <translation>无法保存运行进度：{cause}。请确认磁盘有空间后重新运行。</translation>
    </message>
    <message>
      <source>Cannot tell what to write to {path}. End its name with .csv or .ics.</source>
      <translation>无法判断要向 {path} 写入什么。文件名请以 .csv 或 .ics 结尾。</translation>
    </message>
    <message>
      <source>Cannot tell which format “{name}” should have. End it in .pdf, .docx, .txt, .md or .json.</source>
      <translation>无法判断“{name}”的格式。文件名请以 .pdf、.docx、.txt、.md 或 .json 结尾。</translation>
    </message>
    <message>
      <source>Cannot use the data in {folder}: {cause}. Check that the disk has space and the folder can be written to.</source>
      <translation>无法使用 {folder} 中的数据：{cause}。请确认磁盘有空间且文件夹可写入。</translation>
    </message>
    <message>
      <source>Cannot use the folder {path}: {cause}. Choose another.</source>
      <translation>无法使用文件夹 {path}：{cause}。请另选一个。</translation>
    </message>
    <message>
      <source>Cannot write in {folder}: {cause}. Free some space, or set RESUME_AGENT_MODELS to another folder.</source>
      <translation>无法写入 {folder}：{cause}。请释放空间，或把 RESUME_AGENT_MODELS 设为其他文件夹。</translation>
    </message>
    <message>
      <source>Cannot write {path}: {cause}. Close any program that has it open, free some space, or choose another folder.</source>
      <translation>无法写入 {path}：{cause}。请关闭正在使用它的程序、释放空间，或选择其他文件夹。</translation>
    </message>
    <message>
      <source>Carried over from “{name}”</source>
      <translation>同步自“{name}”</translation>
    </message>
    <message>
      <source>Carry fixes from “{name}”</source>
      <translation>同步“{name}”的修改</translation>
    </message>
    <message>
      <source>Carry the fixes</source>
      <translation>同步修改</translation>
    </message>
    <message>
      <source>Carrying fixes</source>
      <translation>正在同步修改</translation>
    </message>
    <message>
      <source>Certificate</source>
      <translation>证书</translation>
    </message>
    <message>
      <source>Certificates</source>
      <translation>证书</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>挑战</translation>
    </message>
    <message>
      <source>Change the design</source>
      <translation>更改排版</translation>
    </message>
    <message>
      <source>Change the header</source>
      <translation>修改基本信息</translation>
    </message>
    <message>
      <source>Change the order under “{text}”</source>
      <translation>调整“{text}”下的顺序</translation>
    </message>
    <message>
      <source>Change the photo</source>
      <translation>更换照片</translation>
    </message>
    <message>
      <source>Change the template</source>
      <translation>更换模板</translation>
    </message>
    <message>
      <source>Change {what} to “{text}”</source>
      <translation>将{what}改为“{text}”</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已修改</translation>
    </message>
    <message>
      <source>Changed “{offered}” to “{final}”</source>
      <translation>把“{offered}”改成了“{final}”</translation>
    </message>
    <message>
      <source>Changed, not applied yet</source>
      <translation>已修改，尚未应用</translation>
    </message>
    <message>
      <source>Changed, not saved yet</source>
      <translation>已修改，尚未保存</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>改动</translation>
    </message>
    <message>
      <source>Changes only</source>
      <translation>只看改动</translation>
    </message>
    <message>
      <source>Channel</source>
      <translation>渠道</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Chat greeting (Boss直聘)</source>
      <translation>打招呼语（Boss直聘）</translation>
    </message>
    <message>
      <source>Check the pasted text</source>
      <translation>核对粘贴的文本</translation>
    </message>
    <message>
      <source>Check {name}</source>
      <translation>核对 {name}</translation>
    </message>
    <message>
      <source>Checked: all {count} fields read back whole and in order.</source>
      <translation>已检查：全部 {count} 个字段均可完整识别，顺序无误。</translation>
    </message>
    <message>
      <source>Checking the files…</source>
      <translation>正在检查文件…</translation>
    </message>
    <message>
      <source>Checking {file}</source>
      <translation>正在检查 {file}</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>Chinese words</source>
      <translation>中文分词</translation>
    </message>
    <message>
      <source>Choose Draft, or write your own.</source>
      <translation>点击“起草”，或自行撰写。</translation>
    </message>
    <message>
      <source>Choose Undo in the Edit menu. It takes back one change at a time.</source>
      <translation>在“编辑”菜单中选择“撤销”，每次撤销一处改动。</translation>
    </message>
    <message>
      <source>Choose a base resume, and import or translate one in the other language</source>
      <translation>请先选择一份基础简历，再导入或翻译出另一种语言的简历</translation>
    </message>
    <message>
      <source>Choose a field to correct it here</source>
      <translation>选中一项后，可在这里修改</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <source>Choose a folder of resumes</source>
      <translation>选择存放简历的文件夹</translation>
    </message>
    <message>
      <source>Choose a model</source>
      <translation>选择模型</translation>
    </message>
    <message>
      <source>Choose a photo</source>
      <translation>选择照片</translation>
    </message>
    <message>
      <source>Choose an example</source>
      <translation>选择事例</translation>
    </message>
    <message>
      <source>Choose at least one format.</source>
      <translation>请至少选择一种格式。</translation>
    </message>
    <message>
      <source>Choose the Word file of this resume</source>
      <translation>选择这份简历的 Word 文件</translation>
    </message>
    <message>
      <source>Choose the files that you sent</source>
      <translation>选择已投递的文件</translation>
    </message>
    <message>
      <source>Choose the job or project</source>
      <translation>选择工作或项目</translation>
    </message>
    <message>
      <source>Choose where this was.</source>
      <translation>请选择所属经历。</translation>
    </message>
    <message>
      <source>Choose whether “{term}” was a strength or a gap.</source>
      <translation>请选择“{term}”是优势还是短板。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Chose “{final}” over “{offered}”</source>
      <translation>选用“{final}”，未选“{offered}”</translation>
    </message>
    <message>
      <source>Chosen by the posting</source>
      <translation>按职位自动选择</translation>
    </message>
    <message>
      <source>Chosen where they say the same thing.</source>
      <translation>意思相同时优先使用。</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Click a field, or press Enter on it, to copy it.</source>
      <translation>点击字段或在字段上按 Enter 即可复制。</translation>
    </message>
    <message>
      <source>Click in one of the drafted paragraphs first.</source>
      <translation>请先点选草稿中的一段。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Closer to how you write.</source>
      <translation>更贴近你的写作习惯。</translation>
    </message>
    <message>
      <source>Closest to this role: {title}.</source>
      <translation>与该岗位最接近的是：{title}。</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Company</source>
      <translation>公司</translation>
    </message>
    <message>
      <source>Company website</source>
      <translation>公司官网</translation>
    </message>
    <message>
      <source>Compared by</source>
      <translation>比较方式</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compiling llama.cpp, which runs language models</source>
      <translation>正在编译模型运行引擎 llama.cpp</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Confirm or deny that your bullets show {terms}.</source>
      <translation>确认现有要点是否体现了{terms}。</translation>
    </message>
    <message>
      <source>Conflict: {change}</source>
      <translation>冲突：{change}</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>联系方式</translation>
    </message>
    <message>
      <source>Contact details</source>
      <translation>联系方式</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>联系人</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Context size</source>
      <translation>上下文长度</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Continuity</source>
      <translation>经历连续性</translation>
    </message>
    <message>
      <source>Conversational</source>
      <translation>自然随和</translation>
    </message>
    <message>
      <source>Copied.</source>
      <translation>已复制。</translation>
    </message>
    <message>
      <source>Copied: {field}</source>
      <translation>已复制：{field}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy as a base resume</source>
      <translation>复制为基础简历</translation>
    </message>
    <message>
      <source>Copy for a form</source>
      <translation>网申快速复制</translation>
    </message>
    <message>
      <source>Copy for a mentor</source>
      <translation>审阅稿</translation>
    </message>
    <message>
      <source>Copy from {name}</source>
      <translation>从“{name}”复制</translation>
    </message>
    <message>
      <source>Copy of {name}</source>
      <translation>{name}（副本）</translation>
    </message>
    <message>
      <source>Copy the text</source>
      <translation>复制文本</translation>
    </message>
    <message>
      <source>Copy {field}</source>
      <translation>复制{field}</translation>
    </message>
    <message>
      <source>Copy {number}</source>
      <translation>副本 {number}</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>更正</translation>
    </message>
    <message>
      <source>Correct “{name}”</source>
      <translation>修改“{name}”</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>纠错</translation>
    </message>
    <message>
      <source>Cover letter</source>
      <translation>求职信</translation>
    </message>
    <message>
      <source>Cover letters</source>
      <translation>求职信</translation>
    </message>
    <message>
      <source>Credentials</source>
      <translation>资格头衔</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>至今</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data and backups</source>
      <translation>数据与备份</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>数据文件夹</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>Date applied</source>
      <translation>投递日期</translation>
    </message>
    <message>
      <source>Date format</source>
      <translation>日期格式</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Dates as printed</source>
      <translation>日期显示为</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>操作记录</translation>
    </message>
    <message>
      <source>Decisions behind it: {count}</source>
      <translation>来自 {count} 次选择</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>学历</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete all earlier backups?</source>
      <translation>删除之前的所有备份？</translation>
    </message>
    <message>
      <source>Delete all for good</source>
      <translation>全部永久删除</translation>
    </message>
    <message>
      <source>Delete all my data</source>
      <translation>删除全部数据</translation>
    </message>
    <message>
      <source>Delete all my data…</source>
      <translation>删除全部数据…</translation>
    </message>
    <message>
      <source>Delete all your data in {folder}? It cannot be undone.</source>
      <translation>删除 {folder} 中的所有数据？此操作无法撤销。</translation>
    </message>
    <message>
      <source>Delete earlier backups</source>
      <translation>删除之前的备份</translation>
    </message>
    <message>
      <source>Delete earlier backups…</source>
      <translation>删除之前的备份…</translation>
    </message>
    <message>
      <source>Delete for good</source>
      <translation>永久删除</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>永久删除…</translation>
    </message>
    <message>
      <source>Delete scenario</source>
      <translation>删除场景</translation>
    </message>
    <message>
      <source>Delete “{name}” and its saved versions for good? This cannot be undone.

An application keeps its record and the file that was sent. Copies made from this resume, what the Memory page lists, and earlier backups also stay.</source>
      <translation>要永久删除“{name}”及其所有版本吗？此操作无法撤销。

投递记录和已投文件会保留；由这份简历生成的副本、“记忆”页中的内容和旧备份也不受影响。</translation>
    </message>
    <message>
      <source>Deleted a rule on {name}</source>
      <translation>删除了“{name}”的规则</translation>
    </message>
    <message>
      <source>Deleting</source>
      <translation>正在删除</translation>
    </message>
    <message>
      <source>Deleting removes these applications, their notes and their sent files. It cannot be undone.</source>
      <translation>删除后，这些投递记录及其备注和已投文件都将清除，且无法撤销。</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>排版</translation>
    </message>
    <message>
      <source>Detail</source>
      <translation>补充信息</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Details to print beside it, if any</source>
      <translation>补充说明（选填，会写入简历）</translation>
    </message>
    <message>
      <source>Did you earn a prize, a scholarship or a good grade?</source>
      <translation>获得过奖项、奖学金，或取得过不错的成绩吗？</translation>
    </message>
    <message>
      <source>Dimension</source>
      <translation>维度</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>忽略</translation>
    </message>
    <message>
      <source>Do I have a shot?</source>
      <translation>我有希望吗？</translation>
    </message>
    <message>
      <source>Do you speak {term}? How well?</source>
      <translation>你会{term}吗？水平如何？</translation>
    </message>
    <message>
      <source>Doctorate</source>
      <translation>博士学历</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Done: {name}</source>
      <translation>已完成：{name}</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download again</source>
      <translation>重新下载</translation>
    </message>
    <message>
      <source>Download mirror</source>
      <translation>下载镜像</translation>
    </message>
    <message>
      <source>Downloaded models stay, and so do files that you saved outside the data folder.</source>
      <translation>已下载的模型和保存在数据文件夹之外的文件不受影响。</translation>
    </message>
    <message>
      <source>Downloading llama.cpp, which runs language models</source>
      <translation>正在下载模型运行引擎 llama.cpp</translation>
    </message>
    <message>
      <source>Downloading models</source>
      <translation>正在下载模型</translation>
    </message>
    <message>
      <source>Downloading {name}</source>
      <translation>正在下载 {name}</translation>
    </message>
    <message>
      <source>Downloading…</source>
      <translation>正在下载…</translation>
    </message>
    <message>
      <source>Draft</source>
      <translation>起草</translation>
    </message>
    <message>
      <source>Draft again</source>
      <translation>重新起草</translation>
    </message>
    <message>
      <source>Draft an answer</source>
      <translation>起草回答</translation>
    </message>
    <message>
      <source>Drafted. Read it before you send it.</source>
      <translation>已起草，发送前请读一遍。</translation>
    </message>
    <message>
      <source>Drafting the answer</source>
      <translation>正在起草回答</translation>
    </message>
    <message>
      <source>Drafting the letter</source>
      <translation>正在起草信件</translation>
    </message>
    <message>
      <source>Drafts brought up to date: {count}</source>
      <translation>已更新 {count} 份草稿</translation>
    </message>
    <message>
      <source>Drag a card to move it, or press Shift+Left, Shift+Right or a column's number, 1 to 7.</source>
      <translation>拖动卡片即可移动，也可按 Shift+左/右方向键，或按列号 1 到 7。</translation>
    </message>
    <message>
      <source>Drawing the pages</source>
      <translation>正在生成预览</translation>
    </message>
    <message>
      <source>Drawing your Word file</source>
      <translation>正在生成 Word 文件的预览</translation>
    </message>
    <message>
      <source>Drop a file anywhere on this page to import it.</source>
      <translation>把文件拖到本页任意位置即可导入。</translation>
    </message>
    <message>
      <source>Drop your resume here</source>
      <translation>把简历拖到这里</translation>
    </message>
    <message>
      <source>Drops the first person.</source>
      <translation>去掉第一人称。</translation>
    </message>
    <message>
      <source>Drops words that a bullet does not need.</source>
      <translation>删去多余的词。</translation>
    </message>
    <message>
      <source>Due since {day}</source>
      <translation>{day}已到期</translation>
    </message>
    <message>
      <source>Each application counts for every stage up to the furthest that it reached.</source>
      <translation>每次投递都会计入已到达的阶段及之前的各阶段。</translation>
    </message>
    <message>
      <source>Each bullet</source>
      <translation>每条要点</translation>
    </message>
    <message>
      <source>Each job</source>
      <translation>每段工作经历</translation>
    </message>
    <message>
      <source>Each licence or certificate</source>
      <translation>每项执业资格或证书</translation>
    </message>
    <message>
      <source>Each listed skill</source>
      <translation>每项列出的技能</translation>
    </message>
    <message>
      <source>Each name needs a letter or digit, and at most {limit} characters.</source>
      <translation>每个名称都须包含文字或数字，且不超过 {limit} 个字符。</translation>
    </message>
    <message>
      <source>Each time you tailor or review a resume, every step that the agent takes is listed here.</source>
      <translation>定制或优化简历时，每一步都会记录在这里。</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Edit your resume, or accept or reject suggestions. What that shows of your taste appears here.</source>
      <translation>编辑简历、采纳或拒绝建议后，这里就会显示你的偏好。</translation>
    </message>
    <message>
      <source>Edit {name}</source>
      <translation>编辑 {name}</translation>
    </message>
    <message>
      <source>Edit: {field}</source>
      <translation>编辑：{field}</translation>
    </message>
    <message>
      <source>Education</source>
      <translation>教育经历</translation>
    </message>
    <message>
      <source>Elsewhere: add it to my skills</source>
      <translation>都不是，只添加到技能</translation>
    </message>
    <message>
      <source>Email</source>
      <translation>邮箱</translation>
    </message>
    <message>
      <source>Emphasize</source>
      <translation>突出</translation>
    </message>
    <message>
      <source>Emphasize leadership</source>
      <translation>突出领导力</translation>
    </message>
    <message>
      <source>Employer</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>End</source>
      <translation>结束时间</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英文</translation>
    </message>
    <message>
      <source>Enter shows a version. Space ticks it for comparing.</source>
      <translation>按 Enter 查看版本，按空格键勾选以便比较。</translation>
    </message>
    <message>
      <source>Even the tightest readable design takes {needed} pages, not {pages}. Nothing was cut. Try the dense template, or use Fit in the window to choose what to shorten.</source>
      <translation>即使用最紧凑的排版也需要 {needed} 页，超过了目标的 {pages} 页。内容未作删减。可以试试 dense 模板，或在窗口中点击“压缩”，选择要精简的内容。</translation>
    </message>
    <message>
      <source>Even these changes miss the page target of {pages}. Hide whole entries too.</source>
      <translation>即使全部采纳，仍会超过 {pages} 页，请再隐藏几段经历。</translation>
    </message>
    <message>
      <source>Every change is saved at once, on this computer, in {folder}.</source>
      <translation>所有改动都会实时保存到本机的 {folder}。</translation>
    </message>
    <message>
      <source>Every role, or words of the title: nurse, midwife</source>
      <translation>留空适用于所有岗位，或填职位名称中的词：护士、助产士</translation>
    </message>
    <message>
      <source>Evidence</source>
      <translation>依据</translation>
    </message>
    <message>
      <source>Evidence to draw on</source>
      <translation>可用素材</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>扩写</translation>
    </message>
    <message>
      <source>Experience</source>
      <translation>工作经历</translation>
    </message>
    <message>
      <source>Experience relevance</source>
      <translation>经历相关度</translation>
    </message>
    <message>
      <source>Expired. Update the date if you renewed it.</source>
      <translation>已过期。如已续期，请更新日期。</translation>
    </message>
    <message>
      <source>Expires within three months.</source>
      <translation>将在三个月内过期。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export a copy for your mentor</source>
      <translation>导出审阅稿</translation>
    </message>
    <message>
      <source>Export a tailored resume and it is tracked here, with the very file. Or bring the list that you keep.</source>
      <translation>导出定制好的简历后，会自动生成投递记录并留存文件。也可以导入已有的投递表格。</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>导出为 CSV…</translation>
    </message>
    <message>
      <source>Export as {format}</source>
      <translation>导出为 {format}</translation>
    </message>
    <message>
      <source>Export everything</source>
      <translation>全部导出</translation>
    </message>
    <message>
      <source>Export everything…</source>
      <translation>全部导出…</translation>
    </message>
    <message>
      <source>Export folder</source>
      <translation>导出文件夹</translation>
    </message>
    <message>
      <source>Export prep sheet</source>
      <translation>导出面试准备清单</translation>
    </message>
    <message>
      <source>Export to a calendar…</source>
      <translation>导出到日历…</translation>
    </message>
    <message>
      <source>Export “{name}”</source>
      <translation>导出“{name}”</translation>
    </message>
    <message>
      <source>Exported files</source>
      <translation>导出文件</translation>
    </message>
    <message>
      <source>Exported to {path}.</source>
      <translation>已导出到 {path}。</translation>
    </message>
    <message>
      <source>Exported {names} to {folder}.</source>
      <translation>已将 {names} 导出到 {folder}。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Exporting all your data</source>
      <translation>正在导出所有数据</translation>
    </message>
    <message>
      <source>Exports (*.zip)</source>
      <translation>导出文件 (*.zip)</translation>
    </message>
    <message>
      <source>Exports and backups (*.zip *.ZIP)</source>
      <translation>导出文件和备份 (*.zip *.ZIP)</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extra fields</source>
      <translation>附加字段</translation>
    </message>
    <message>
      <source>Extra fields must be a JSON object, such as {example}</source>
      <translation>附加字段必须是 JSON 对象，例如 {example}</translation>
    </message>
    <message>
      <source>Facts</source>
      <translation>事实</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Fallback models</source>
      <translation>备用模型</translation>
    </message>
    <message>
      <source>Faster, and needs less memory</source>
      <translation>更快，更省内存</translation>
    </message>
    <message>
      <source>Favour</source>
      <translation>优先考虑</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields that were read</source>
      <translation>识别结果</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>文件名</translation>
    </message>
    <message>
      <source>File names</source>
      <translation>文件命名</translation>
    </message>
    <message>
      <source>File to show</source>
      <translation>要查看的文件</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
      <source>Files that the app did not make are still in {folder}.</source>
      <translation>非本应用创建的文件仍保留在 {folder} 中。</translation>
    </message>
    <message>
      <source>Find a command</source>
      <translation>查找命令</translation>
    </message>
    <message>
      <source>Find a command…</source>
      <translation>查找命令…</translation>
    </message>
    <message>
      <source>Finding related wording</source>
      <translation>查找相近说法</translation>
    </message>
    <message>
      <source>Finds related wording in your memory, if the reading models are not installed</source>
      <translation>未安装语义模型时，用于在记忆中查找相近的说法</translation>
    </message>
    <message>
      <source>First version</source>
      <translation>初始版本</translation>
    </message>
    <message>
      <source>First, who are you?</source>
      <translation>先填一下基本信息吧。</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>压缩</translation>
    </message>
    <message>
      <source>Fit the page's width</source>
      <translation>适合页宽</translation>
    </message>
    <message>
      <source>Fit to one page</source>
      <translation>压缩到一页</translation>
    </message>
    <message>
      <source>Fit to pages</source>
      <translation>压缩页数</translation>
    </message>
    <message>
      <source>Fit to the page target</source>
      <translation>压缩到目标页数</translation>
    </message>
    <message>
      <source>Fit to {pages} pages</source>
      <translation>压缩到 {pages} 页</translation>
    </message>
    <message>
      <source>Fix spelling and grammar, and nothing else.</source>
      <translation>只修正拼写和语法。</translation>
    </message>
    <message>
      <source>Fixes the grammar.</source>
      <translation>修正语法。</translation>
    </message>
    <message>
      <source>Fixes the punctuation.</source>
      <translation>修正标点。</translation>
    </message>
    <message>
      <source>Fixes the spelling.</source>
      <translation>修正拼写。</translation>
    </message>
    <message>
      <source>Fixes: {fixes}, conflicts: {conflicts}</source>
      <translation>{fixes} 处修改，{conflicts} 处冲突</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Follow up</source>
      <translation>待跟进</translation>
    </message>
    <message>
      <source>Follow-up</source>
      <translation>跟进信</translation>
    </message>
    <message>
      <source>Follow-up date</source>
      <translation>跟进日期</translation>
    </message>
    <message>
      <source>Follow-ups</source>
      <translation>跟进</translation>
    </message>
    <message>
      <source>Follow-ups ({count})</source>
      <translation>跟进（{count}）</translation>
    </message>
    <message>
      <source>Follows the wording that you prefer.</source>
      <translation>改用你习惯的写法。</translation>
    </message>
    <message>
      <source>Font</source>
      <translation>字体</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Fonts</source>
      <translation>字体</translation>
    </message>
    <message>
      <source>For a model on this computer. 0 uses one for each core.</source>
      <translation>用于本机模型。0 表示每个核心一个线程。</translation>
    </message>
    <message>
      <source>For example “Nurse manager”.</source>
      <translation>例如“护士长”。</translation>
    </message>
    <message>
      <source>For example: Kardex</source>
      <translation>例如：金蝶</translation>
    </message>
    <message>
      <source>For tests only: too small to write well</source>
      <translation>仅供测试：模型太小，写作效果差</translation>
    </message>
    <message>
      <source>For {days} days</source>
      <translation>{days} 天</translation>
    </message>
    <message>
      <source>For {posting}</source>
      <translation>针对“{posting}”</translation>
    </message>
    <message>
      <source>For {posting}. Made on {date} with {rules}.</source>
      <translation>职位：{posting}。于 {date} 依据{rules}生成。</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>删除记忆</translation>
    </message>
    <message>
      <source>Forget for good</source>
      <translation>永久删除记忆</translation>
    </message>
    <message>
      <source>Forgetting</source>
      <translation>正在删除记忆</translation>
    </message>
    <message>
      <source>Forgotten. Earlier backups still hold it, until you delete them in Settings, Data and backups.</source>
      <translation>记忆已删除。旧备份中仍有留存，可在“设置 › 数据与备份”中删除。</translation>
    </message>
    <message>
      <source>Form answers</source>
      <translation>网申问答</translation>
    </message>
    <message>
      <source>Formal</source>
      <translation>正式</translation>
    </message>
    <message>
      <source>Formats</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Found in</source>
      <translation>匹配位置</translation>
    </message>
    <message>
      <source>Four bullets or more open with the same word.</source>
      <translation>至少有四条要点以同一个词开头。</translation>
    </message>
    <message>
      <source>From memory: {memory}</source>
      <translation>来自记忆：{memory}</translation>
    </message>
    <message>
      <source>From the cache</source>
      <translation>来自缓存</translation>
    </message>
    <message>
      <source>From the duties</source>
      <translation>来自岗位职责</translation>
    </message>
    <message>
      <source>From the duties or the title</source>
      <translation>来自岗位职责或职位名称</translation>
    </message>
    <message>
      <source>From your answer for {application}.</source>
      <translation>来自投递“{application}”时的回答。</translation>
    </message>
    <message>
      <source>From your resume “{name}”.</source>
      <translation>来自简历“{name}”。</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>详尽</translation>
    </message>
    <message>
      <source>Full name</source>
      <translation>姓名</translation>
    </message>
    <message>
      <source>GGUF models (*.gguf *.GGUF)</source>
      <translation>GGUF 模型 (*.gguf *.GGUF)</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>短板</translation>
    </message>
    <message>
      <source>Gaps not yet asked about: {count}. The Match tab lists them all.</source>
      <translation>还有 {count} 项要求尚未确认，可在“匹配度”标签页查看全部。</translation>
    </message>
    <message>
      <source>Get a model</source>
      <translation>下载模型</translation>
    </message>
    <message>
      <source>Get or choose a model</source>
      <translation>下载或选择模型</translation>
    </message>
    <message>
      <source>Get the reading models</source>
      <translation>下载语义模型</translation>
    </message>
    <message>
      <source>Get {name} instead</source>
      <translation>改用 {name}</translation>
    </message>
    <message>
      <source>Give a break one line with its dates and a plain reason, such as “Career break: family care”, and name any course or unpaid work from that time. In an interview, say it in one sentence, without apology, and go on to why you want this job now.</source>
      <translation>用一行写明空窗期的起止时间和原因，例如“职业间歇：照顾家人”，并列出其间的学习或志愿工作。面试时一句话说清即可，不必道歉，接着讲你现在为什么想做这份工作。</translation>
    </message>
    <message>
      <source>Give a number of words from {least} to {most}.</source>
      <translation>请输入 {least} 到 {most} 之间的词数。</translation>
    </message>
    <message>
      <source>Give both an email address and a phone number.</source>
      <translation>请同时提供邮箱和电话。</translation>
    </message>
    <message>
      <source>Global</source>
      <translation>全局</translation>
    </message>
    <message>
      <source>Go card by card</source>
      <translation>逐条查看</translation>
    </message>
    <message>
      <source>Go to Jobs</source>
      <translation>前往“投递”页</translation>
    </message>
    <message>
      <source>Go to Resumes</source>
      <translation>前往“简历”页</translation>
    </message>
    <message>
      <source>Go to Tailor</source>
      <translation>去定制</translation>
    </message>
    <message>
      <source>Grade</source>
      <translation>成绩</translation>
    </message>
    <message>
      <source>Graduating in {years}</source>
      <translation>{years} 届毕业生</translation>
    </message>
    <message>
      <source>Graduation year</source>
      <translation>毕业年份</translation>
    </message>
    <message>
      <source>Grammar checks</source>
      <translation>语法检查</translation>
    </message>
    <message>
      <source>Greeting {name}</source>
      <translation>正在连接 {name}</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Growing</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>Halved, because a must-have is not met: {labels}.</source>
      <translation>因硬性条件未满足，分数减半：{labels}。</translation>
    </message>
    <message>
      <source>Hard in an earlier interview: {terms}. Prepare has questions to practise.</source>
      <translation>以往面试中答得不理想：{terms}。可到“准备”页练习相关问题。</translation>
    </message>
    <message>
      <source>Has an effect only if llama.cpp was built for one.</source>
      <translation>仅当 llama.cpp 编译时启用了显卡支持才有效。</translation>
    </message>
    <message>
      <source>Have you used {term}? Where, and for what?</source>
      <translation>你用过{term}吗？在哪段经历中，用来做什么？</translation>
    </message>
    <message>
      <source>Have you used {term}? Where?</source>
      <translation>你用过{term}吗？在哪里用过？</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Headline</source>
      <translation>职业头衔</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>已隐藏</translation>
    </message>
    <message>
      <source>Hidden text</source>
      <translation>隐藏文字</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Hide or show</source>
      <translation>隐藏或显示</translation>
    </message>
    <message>
      <source>Hide the posting's text</source>
      <translation>隐藏职位描述原文</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>How did you come across this person?</source>
      <translation>你是从哪里了解到对方的？</translation>
    </message>
    <message>
      <source>How far they got</source>
      <translation>投递漏斗</translation>
    </message>
    <message>
      <source>How it is scored</source>
      <translation>评分方式</translation>
    </message>
    <message>
      <source>How it went</source>
      <translation>面试复盘</translation>
    </message>
    <message>
      <source>How much a rewritten bullet keeps.</source>
      <translation>改写后的要点保留多少细节。</translation>
    </message>
    <message>
      <source>How to answer: {advice}</source>
      <translation>回答思路：{advice}</translation>
    </message>
    <message>
      <source>How well the resume matches the posting, before tailoring and now</source>
      <translation>定制前后简历与职位的匹配度</translation>
    </message>
    <message>
      <source>I am a student or a new graduate</source>
      <translation>在校生或应届生</translation>
    </message>
    <message>
      <source>I am not sure what you mean. Is it this: {tool}?</source>
      <translation>你是想“{tool}”吗？</translation>
    </message>
    <message>
      <source>I can hide, move, shorten or reword anything, set your headline or contact details, correct a number, add a fact or a skill, stress a theme and rewrite the summary. I can also tailor, proofread, fit to pages, translate and export. Or ask whether you have a shot, what is missing, or what to cut.</source>
      <translation>我可以隐藏、移动、精简或改写内容，修改职业头衔和联系方式，更正数字，补充经历或技能，突出某方面的能力，重写个人简介；也可以定制、校对、压缩页数、翻译和导出。还可以问我有没有希望、还缺什么、该删什么。</translation>
    </message>
    <message>
      <source>I cannot find that in the resume. Use a few of its own words, or click it.</source>
      <translation>简历里没找到。请引用几个原文中的词，或直接点选。</translation>
    </message>
    <message>
      <source>I did not follow that. Name a part of the resume and what to do with it, or ask how you match.</source>
      <translation>没太明白。请告诉我要改简历的哪一部分、怎么改，也可以问我匹配情况。</translation>
    </message>
    <message>
      <source>I have been working</source>
      <translation>已有工作经验</translation>
    </message>
    <message>
      <source>I will not add what is not true: it comes out in the interview, and can cost you the offer.</source>
      <translation>不真实的内容我不能写：面试时一问就会露馅，还可能因此失去录用机会。</translation>
    </message>
    <message>
      <source>I would cut nothing: each bullet earns its place.</source>
      <translation>不建议删：每条要点都有用。</translation>
    </message>
    <message>
      <source>If a model fails</source>
      <translation>模型出错时</translation>
    </message>
    <message>
      <source>If the model hub is out of reach where you are, enter a download mirror in Settings, such as {mirror}.</source>
      <translation>如果所在地区无法访问模型仓库，请在“设置”中填写下载镜像，例如 {mirror}。</translation>
    </message>
    <message>
      <source>If you have done any of this, tell me what you did and I will add it.</source>
      <translation>如果其中有你做过的，告诉我具体做了什么，我来补上。</translation>
    </message>
    <message>
      <source>If you have experience of {term}, add a bullet about it.</source>
      <translation>如果有{term}方面的经验，请补充一条要点。</translation>
    </message>
    <message>
      <source>If you start learning {term}, you can say just that. Or tell me the nearest thing that you have done.</source>
      <translation>如果已经开始学{term}，可以如实写“正在学习”；也可以告诉我你做过哪些相关的事。</translation>
    </message>
    <message>
      <source>Implied</source>
      <translation>间接体现</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import a file…</source>
      <translation>导入文件…</translation>
    </message>
    <message>
      <source>Import a resume</source>
      <translation>导入简历</translation>
    </message>
    <message>
      <source>Import a resume first.</source>
      <translation>请先导入简历。</translation>
    </message>
    <message>
      <source>Import a resume, and check here how it was read.</source>
      <translation>导入简历后，在这里核对识别结果。</translation>
    </message>
    <message>
      <source>Import a resume…</source>
      <translation>导入简历…</translation>
    </message>
    <message>
      <source>Import a spreadsheet…</source>
      <translation>导入表格…</translation>
    </message>
    <message>
      <source>Import applications</source>
      <translation>导入投递记录</translation>
    </message>
    <message>
      <source>Import comments</source>
      <translation>导入批注</translation>
    </message>
    <message>
      <source>Import or choose a resume, then paste a posting to tailor it for.</source>
      <translation>先导入或选择简历，再粘贴职位描述来定制。</translation>
    </message>
    <message>
      <source>Import, export and trash</source>
      <translation>导入、导出和回收站</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>重要程度</translation>
    </message>
    <message>
      <source>Imported: {added}. Already here: {known}.</source>
      <translation>已导入 {added} 条，另有 {known} 条已存在。</translation>
    </message>
    <message>
      <source>Importing applications</source>
      <translation>正在导入投递记录</translation>
    </message>
    <message>
      <source>Improve</source>
      <translation>优化</translation>
    </message>
    <message>
      <source>Improve weak bullets and point out what is missing. Needs no posting.</source>
      <translation>优化薄弱的要点，指出缺少的内容，无需职位描述。</translation>
    </message>
    <message>
      <source>In depth</source>
      <translation>深入</translation>
    </message>
    <message>
      <source>In line {line}, "facts" must be a list of texts.</source>
      <translation>第 {line} 行的 "facts" 必须是文本列表。</translation>
    </message>
    <message>
      <source>In the original, “{act}” is not said of “{words}”.</source>
      <translation>在原文中，“{act}”的对象并不是“{words}”。</translation>
    </message>
    <message>
      <source>In the original, “{number}” is the number of something else.</source>
      <translation>原文中的“{number}”另有所指。</translation>
    </message>
    <message>
      <source>In the original, “{words}” is not something that you did.</source>
      <translation>按原文，“{words}”不是你本人做的。</translation>
    </message>
    <message>
      <source>In the style of wording that you accepted before.</source>
      <translation>参照你之前采纳的写法。</translation>
    </message>
    <message>
      <source>In the style of your wording for {posting}, which reached an interview.</source>
      <translation>参照你投递“{posting}”时的写法，那次进入了面试。</translation>
    </message>
    <message>
      <source>In the style of your wording for {posting}.</source>
      <translation>参照你为“{posting}”采用的写法。</translation>
    </message>
    <message>
      <source>In the trash</source>
      <translation>在回收站中</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>In use, as it came with the app.</source>
      <translation>使用中（默认内容）。</translation>
    </message>
    <message>
      <source>In use, changed by you.</source>
      <translation>使用中（已自定义）。</translation>
    </message>
    <message>
      <source>In {places}</source>
      <translation>匹配位置：{places}</translation>
    </message>
    <message>
      <source>In: {text}</source>
      <translation>输入：{text}</translation>
    </message>
    <message>
      <source>Include the cover letter</source>
      <translation>附上求职信</translation>
    </message>
    <message>
      <source>Industries and companies</source>
      <translation>行业和公司</translation>
    </message>
    <message>
      <source>Industry</source>
      <translation>行业</translation>
    </message>
    <message>
      <source>Inferred, not in the posting</source>
      <translation>推测的要求（职位描述未提及）</translation>
    </message>
    <message>
      <source>Installing llama.cpp</source>
      <translation>正在安装 llama.cpp</translation>
    </message>
    <message>
      <source>Intern</source>
      <translation>实习</translation>
    </message>
    <message>
      <source>Interview</source>
      <translation>面试</translation>
    </message>
    <message>
      <source>Interview notes</source>
      <translation>面试笔记</translation>
    </message>
    <message>
      <source>Interview practice</source>
      <translation>面试练习</translation>
    </message>
    <message>
      <source>Interview prep</source>
      <translation>面试准备</translation>
    </message>
    <message>
      <source>Interviews and reminders</source>
      <translation>面试和提醒</translation>
    </message>
    <message>
      <source>Interviews and reminders appear here, and so does an application after {days} days without news.</source>
      <translation>面试、提醒，以及 {days} 天没有消息的投递，都会显示在这里。</translation>
    </message>
    <message>
      <source>Invalid value for “{key}”: it is not JSON. Put each text in double quotes.</source>
      <translation>“{key}”的值无效：不是 JSON。请给每段文本加上英文双引号。</translation>
    </message>
    <message>
      <source>Invalid value for “{key}”: it must be a number.</source>
      <translation>“{key}”的值无效：必须是数字。</translation>
    </message>
    <message>
      <source>Invalid value for “{key}”: {cause}.</source>
      <translation>“{key}”的值无效：{cause}。</translation>
    </message>
    <message>
      <source>Is that right?</source>
      <translation>是这样吗？</translation>
    </message>
    <message>
      <source>Is there any news since you applied?</source>
      <translation>投递之后有什么新进展？</translation>
    </message>
    <message>
      <source>Is this true? It says a little more than your own words do.</source>
      <translation>这样写属实吗？比原文多了一点内容。</translation>
    </message>
    <message>
      <source>Issuer</source>
      <translation>颁发机构</translation>
    </message>
    <message>
      <source>It also shows</source>
      <translation>同时体现</translation>
    </message>
    <message>
      <source>It applies if the job title has one of these.</source>
      <translation>职位名称包含其中之一时适用。</translation>
    </message>
    <message>
      <source>It cannot be shortened without losing a fact.</source>
      <translation>再精简就会丢失信息。</translation>
    </message>
    <message>
      <source>It changes more than it needs to.</source>
      <translation>改动过多。</translation>
    </message>
    <message>
      <source>It changes the level of the degree.</source>
      <translation>学位层次被改动了。</translation>
    </message>
    <message>
      <source>It changes the match score by {change:+d}.</source>
      <translation>采纳后匹配度 {change:+d} 分。</translation>
    </message>
    <message>
      <source>It changes the score, never the resume. You can take it back.</source>
      <translation>只影响分数，不会改动简历，随时可以撤回。</translation>
    </message>
    <message>
      <source>It could be said to any employer. Tie it to this job.</source>
      <translation>这段话对哪家单位都适用，建议结合该职位来说。</translation>
    </message>
    <message>
      <source>It draws on work that your resume shows.</source>
      <translation>结合了简历中的经历。</translation>
    </message>
    <message>
      <source>It drops “{words}”, and so claims a bigger role.</source>
      <translation>去掉“{words}”后，夸大了你的贡献。</translation>
    </message>
    <message>
      <source>It drops “{words}”, which limits the claim.</source>
      <translation>去掉了起限定作用的“{words}”。</translation>
    </message>
    <message>
      <source>It expired in {date}. Update the date if you renewed it.</source>
      <translation>已于 {date} 过期。如已续期，请更新日期。</translation>
    </message>
    <message>
      <source>It gives no example of something that you did.</source>
      <translation>缺少亲身经历的事例。</translation>
    </message>
    <message>
      <source>It gives no number or result. How many, or what changed?</source>
      <translation>缺少数据或成果。规模多大？效果如何？</translation>
    </message>
    <message>
      <source>It goes against your preferences or an earlier decision.</source>
      <translation>与你的偏好或以往的选择不符。</translation>
    </message>
    <message>
      <source>It has not changed since it was first written.</source>
      <translation>从未修改过。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>内容为空。</translation>
    </message>
    <message>
      <source>It is no improvement.</source>
      <translation>不如原文或与原文相当。</translation>
    </message>
    <message>
      <source>It is no shorter.</source>
      <translation>没有变短。</translation>
    </message>
    <message>
      <source>It is not hidden.</source>
      <translation>这部分没有隐藏。</translation>
    </message>
    <message>
      <source>It is not translated.</source>
      <translation>没有翻译。</translation>
    </message>
    <message>
      <source>It is right</source>
      <translation>确认无误</translation>
    </message>
    <message>
      <source>It is there already.</source>
      <translation>已经在这个位置了。</translation>
    </message>
    <message>
      <source>It is too long to check. The limit is {limit} characters.</source>
      <translation>内容太长，无法核查。上限为 {limit} 个字符。</translation>
    </message>
    <message>
      <source>It is too long to skim. Shorten it or split it in two.</source>
      <translation>太长，不便快速浏览，建议精简或拆成两条。</translation>
    </message>
    <message>
      <source>It leaves out the posting's terms.</source>
      <translation>遗漏了职位关键词。</translation>
    </message>
    <message>
      <source>It leaves out the result.</source>
      <translation>遗漏了成果。</translation>
    </message>
    <message>
      <source>It leaves out your answer.</source>
      <translation>遗漏了你的回答。</translation>
    </message>
    <message>
      <source>It leaves out {words}.</source>
      <translation>遗漏了“{words}”。</translation>
    </message>
    <message>
      <source>It makes your part smaller than you said.</source>
      <translation>弱化了你的贡献。</translation>
    </message>
    <message>
      <source>It may not mean what the original does.</source>
      <translation>意思可能与原文有出入。</translation>
    </message>
    <message>
      <source>It may show {terms}, but not clearly.</source>
      <translation>可能体现了{terms}，但不够明确。</translation>
    </message>
    <message>
      <source>It names no figure. Have a range ready, in case they insist.</source>
      <translation>没有给出具体数字。建议准备一个范围，以备追问。</translation>
    </message>
    <message>
      <source>It now takes {pages} pages instead of {target}. Shorten or hide something.</source>
      <translation>现在有 {pages} 页，超过了 {target} 页。请精简或隐藏一些内容。</translation>
    </message>
    <message>
      <source>It only looks back. End with what you want to do next.</source>
      <translation>只讲了过去，建议在结尾说说今后的打算。</translation>
    </message>
    <message>
      <source>It praises you without a fact, which recruiters skip.</source>
      <translation>只有自我评价，没有事实支撑，招聘方通常会跳过。</translation>
    </message>
    <message>
      <source>It shows nothing that this posting asks for, and no result. Hidden, it stays in the draft.</source>
      <translation>与职位要求无关，也没有体现成果。隐藏后仍保留在草稿中。</translation>
    </message>
    <message>
      <source>It speaks of this job.</source>
      <translation>紧扣了该职位。</translation>
    </message>
    <message>
      <source>It still names {employer}, from another application.</source>
      <translation>回答中还留着之前投递的单位“{employer}”。</translation>
    </message>
    <message>
      <source>It takes about {seconds} seconds to say.</source>
      <translation>讲完约需 {seconds} 秒。</translation>
    </message>
    <message>
      <source>It takes about {seconds} seconds to say. Aim for two minutes at most.</source>
      <translation>讲完约需 {seconds} 秒，最好控制在两分钟内。</translation>
    </message>
    <message>
      <source>It takes under 20 seconds to say. A story has room for a minute or two.</source>
      <translation>不到 20 秒就讲完了，一个事例可以展开讲一两分钟。</translation>
    </message>
    <message>
      <source>It turns around what the original says about “{words}”.</source>
      <translation>关于“{words}”的意思与原文相反。</translation>
    </message>
    <message>
      <source>Its name, such as “Management roles”:</source>
      <translation>场景名称，例如“管理岗位”：</translation>
    </message>
    <message>
      <source>Its settings come first. If empty, a role type or an employer may pick one.</source>
      <translation>优先使用该场景的设置。留空则按岗位类型或公司自动选择。</translation>
    </message>
    <message>
      <source>JSON Resume</source>
      <translation>JSON Resume</translation>
    </message>
    <message>
      <source>Job fair</source>
      <translation>招聘会</translation>
    </message>
    <message>
      <source>Job title</source>
      <translation>职位名称</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>投递</translation>
    </message>
    <message>
      <source>Jobs and projects cover {share:.0%} of its work.</source>
      <translation>工作和项目经历覆盖了该职位 {share:.0%} 的工作内容。</translation>
    </message>
    <message>
      <source>Joined scripts in exports</source>
      <translation>导出连写文字（如阿拉伯文）</translation>
    </message>
    <message>
      <source>Junior</source>
      <translation>初级</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep a copy, or move to another computer</source>
      <translation>留存副本或迁移到其他电脑</translation>
    </message>
    <message>
      <source>Keep it as it is</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>Keep this draft's</source>
      <translation>以此草稿为准</translation>
    </message>
    <message>
      <source>Keep to it as the text changes</source>
      <translation>内容变化时自动保持页数</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>已保留</translation>
    </message>
    <message>
      <source>Kept in the system keyring. Leave empty to keep it, or if none is needed.</source>
      <translation>保存在系统密钥环中。不修改或不需要密钥时请留空。</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>密钥</translation>
    </message>
    <message>
      <source>Key: {key}. The arrow keys move between cards.</source>
      <translation>快捷键：{key}。用方向键切换卡片。</translation>
    </message>
    <message>
      <source>Keys: A accepts, E edits, R rejects, arrows move.</source>
      <translation>快捷键：A 采纳，E 编辑，R 拒绝，方向键切换。</translation>
    </message>
    <message>
      <source>Keyword</source>
      <translation>关键词</translation>
    </message>
    <message>
      <source>Keyword coverage</source>
      <translation>关键词覆盖</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Kind of letter</source>
      <translation>信件类型</translation>
    </message>
    <message>
      <source>Kind of requirement</source>
      <translation>要求类型</translation>
    </message>
    <message>
      <source>Kind of section</source>
      <translation>模块类型</translation>
    </message>
    <message>
      <source>Kind of term</source>
      <translation>关键词类型</translation>
    </message>
    <message>
      <source>Known terms</source>
      <translation>词库</translation>
    </message>
    <message>
      <source>Known terms that using it proves, with commas between</source>
      <translation>掌握它就意味着也掌握的其他关键词（须已在词库中），用逗号分隔</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Labelling</source>
      <translation>内容识别</translation>
    </message>
    <message>
      <source>Labelling doubtful lines</source>
      <translation>正在识别存疑内容</translation>
    </message>
    <message>
      <source>Lacks {terms}.</source>
      <translation>缺少：{terms}。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Language models</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Language of the resume</source>
      <translation>简历语言</translation>
    </message>
    <message>
      <source>Larger and slower. It may write better, above all in Chinese, but is untested</source>
      <translation>体积更大、速度更慢。效果可能更好（尤其是中文），但未经测试</translation>
    </message>
    <message>
      <source>Last change</source>
      <translation>最近变动</translation>
    </message>
    <message>
      <source>Last changed</source>
      <translation>最近修改</translation>
    </message>
    <message>
      <source>Last good backup</source>
      <translation>最近的可用备份</translation>
    </message>
    <message>
      <source>Lasted under a year. If it was a contract, say so.</source>
      <translation>任职不满一年。如果是短期合同，请注明。</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>排版</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>主管</translation>
    </message>
    <message>
      <source>Lead or manager</source>
      <translation>主管或经理</translation>
    </message>
    <message>
      <source>Learn from my decisions</source>
      <translation>自动学习我的偏好</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>自动学习</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>去掉此项</translation>
    </message>
    <message>
      <source>Leave out “{words}”. A short pause sounds surer.</source>
      <translation>去掉“{words}”，稍作停顿反而更显从容。</translation>
    </message>
    <message>
      <source>Leave the trash</source>
      <translation>退出回收站</translation>
    </message>
    <message>
      <source>Leave this text out</source>
      <translation>不导入这段文字</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未采用</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>篇幅</translation>
    </message>
    <message>
      <source>Length: {count}</source>
      <translation>字数：{count}</translation>
    </message>
    <message>
      <source>Let the model label doubtful lines</source>
      <translation>用模型识别存疑内容</translation>
    </message>
    <message>
      <source>Letter</source>
      <translation>信件</translation>
    </message>
    <message>
      <source>Letter, {kind}</source>
      <translation>信件（{kind}）</translation>
    </message>
    <message>
      <source>Letters</source>
      <translation>信件</translation>
    </message>
    <message>
      <source>Letters are drafted on the Prepare page, in its Letters tab.</source>
      <translation>请到“准备”页的“信件”标签页起草。</translation>
    </message>
    <message>
      <source>Level of detail</source>
      <translation>详略程度</translation>
    </message>
    <message>
      <source>Level with {name}.</source>
      <translation>与“{name}”持平。</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>执业资格</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>执业资格</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Light, dark, or as the system is set.</source>
      <translation>浅色、深色或跟随系统。</translation>
    </message>
    <message>
      <source>Like my own sample</source>
      <translation>仿照我的范文</translation>
    </message>
    <message>
      <source>Line {line} is not JSON. Give one JSON object on each line.</source>
      <translation>第 {line} 行不是 JSON。请每行写一个 JSON 对象。</translation>
    </message>
    <message>
      <source>Line {line} needs "original" and "rewrite", each as text.</source>
      <translation>第 {line} 行需要 "original" 和 "rewrite"，且都必须是文本。</translation>
    </message>
    <message>
      <source>Lines left as they were, for you to translate: {count}.</source>
      <translation>有 {count} 行保留了原文，需要你自行翻译。</translation>
    </message>
    <message>
      <source>Lines that the model moved: {count}.</source>
      <translation>模型调整了 {count} 行。</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>Link with “{name}”</source>
      <translation>与“{name}”关联</translation>
    </message>
    <message>
      <source>Linked with {name}</source>
      <translation>已关联“{name}”</translation>
    </message>
    <message>
      <source>Linked. From now on, a change in one is offered in the other.</source>
      <translation>已关联。今后修改其中一份，会提示同步到另一份。</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>Listed, but in no bullet: {terms}.</source>
      <translation>已列出但缺少经历佐证：{terms}。</translation>
    </message>
    <message>
      <source>Listed, but no job or project says how it was used.</source>
      <translation>已列出，但工作和项目经历中都没有写具体怎么用的。</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>地点</translation>
    </message>
    <message>
      <source>Long</source>
      <translation>较长</translation>
    </message>
    <message>
      <source>Looking for fixes to carry</source>
      <translation>正在查找可同步的修改</translation>
    </message>
    <message>
      <source>Made by you</source>
      <translation>手动备份</translation>
    </message>
    <message>
      <source>Made for</source>
      <translation>所属单位</translation>
    </message>
    <message>
      <source>Main model</source>
      <translation>主模型</translation>
    </message>
    <message>
      <source>Make a linked copy in Chinese, or in English.</source>
      <translation>生成一份关联的中文或英文副本。</translation>
    </message>
    <message>
      <source>Make sure that the two agree.</source>
      <translation>请确保两者一致。</translation>
    </message>
    <message>
      <source>Mar 2022 - Present</source>
      <translation>2022.03 - 至今</translation>
    </message>
    <message>
      <source>Margins</source>
      <translation>页边距</translation>
    </message>
    <message>
      <source>Mark as done</source>
      <translation>标记为完成</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Mask contact details, for sharing</source>
      <translation>隐去联系方式，便于分享</translation>
    </message>
    <message>
      <source>Master's degree</source>
      <translation>硕士学历</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>匹配度</translation>
    </message>
    <message>
      <source>Match score</source>
      <translation>匹配度</translation>
    </message>
    <message>
      <source>Match {change:+d}</source>
      <translation>匹配度 {change:+d}</translation>
    </message>
    <message>
      <source>Match {score}</source>
      <translation>匹配度 {score}</translation>
    </message>
    <message>
      <source>Match {score} of 100</source>
      <translation>匹配度 {score}/100</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>语义匹配</translation>
    </message>
    <message>
      <source>Measured results</source>
      <translation>量化成果</translation>
    </message>
    <message>
      <source>Memories</source>
      <translation>记忆</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆</translation>
    </message>
    <message>
      <source>Mentor</source>
      <translation>导师</translation>
    </message>
    <message>
      <source>Merge it with the one above</source>
      <translation>与上一项合并</translation>
    </message>
    <message>
      <source>Merge up</source>
      <translation>向上合并</translation>
    </message>
    <message>
      <source>Met</source>
      <translation>满足</translation>
    </message>
    <message>
      <source>Mid-level</source>
      <translation>中级</translation>
    </message>
    <message>
      <source>Minimum years</source>
      <translation>最低年限</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺少</translation>
    </message>
    <message>
      <source>Missing most often, with the number of postings that ask: {skills}</source>
      <translation>最常缺少的技能（括号内为职位数）：{skills}</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model call</source>
      <translation>模型调用</translation>
    </message>
    <message>
      <source>Model parameters</source>
      <translation>模型参数</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models folder</source>
      <translation>模型文件夹</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More for this posting</source>
      <translation>该职位的更多操作</translation>
    </message>
    <message>
      <source>More from the model</source>
      <translation>让模型再出几题</translation>
    </message>
    <message>
      <source>More questions after these: {count}</source>
      <translation>后面还有 {count} 个问题</translation>
    </message>
    <message>
      <source>More than six months without work or study come before this job. Expect a question.</source>
      <translation>这份工作之前有超过六个月的空窗期，对方可能会问到。</translation>
    </message>
    <message>
      <source>More tools</source>
      <translation>更多工具</translation>
    </message>
    <message>
      <source>Most words</source>
      <translation>词数上限</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Move a section</source>
      <translation>移动模块</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move the resume to the trash first.</source>
      <translation>请先把简历移到回收站。</translation>
    </message>
    <message>
      <source>Move the section down</source>
      <translation>下移模块</translation>
    </message>
    <message>
      <source>Move the section up</source>
      <translation>上移模块</translation>
    </message>
    <message>
      <source>Move to</source>
      <translation>移至</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移至回收站</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>移至回收站</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move, hide or remove</source>
      <translation>移动、隐藏或删除</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>已移动</translation>
    </message>
    <message>
      <source>Moved from place {before} to {after}</source>
      <translation>从第 {before} 位移到第 {after} 位</translation>
    </message>
    <message>
      <source>Moved from {place}</source>
      <translation>从“{place}”移来</translation>
    </message>
    <message>
      <source>Moved to the trash. Its versions and applications stay.</source>
      <translation>已移至回收站。相关版本和投递记录仍会保留。</translation>
    </message>
    <message>
      <source>Moved to the trash: {count}.</source>
      <translation>已将 {count} 条记录移至回收站。</translation>
    </message>
    <message>
      <source>Moved to {status}: {count}.</source>
      <translation>已将 {count} 条记录移至“{status}”。</translation>
    </message>
    <message>
      <source>Must-have not met: {label}. {reason}</source>
      <translation>硬性条件未满足：{label}。{reason}</translation>
    </message>
    <message>
      <source>Must-haves</source>
      <translation>硬性条件</translation>
    </message>
    <message>
      <source>Must-haves not met</source>
      <translation>未满足的硬性条件</translation>
    </message>
    <message>
      <source>My original</source>
      <translation>我的原稿</translation>
    </message>
    <message>
      <source>My resume</source>
      <translation>我的简历</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Named as a skill recruited for, which does not show doing the work.</source>
      <translation>简历写的是招聘过这类人才，不等于实际做过。</translation>
    </message>
    <message>
      <source>Named as a subject taught, which does not show doing the work.</source>
      <translation>简历写的是讲授过，不等于实际做过。</translation>
    </message>
    <message>
      <source>Named as something being learned, not as something done.</source>
      <translation>简历写的是正在学习，还没有实际用过。</translation>
    </message>
    <message>
      <source>Named as something sold, which does not show doing the work.</source>
      <translation>简历写的是销售过这类产品，不等于实际做过。</translation>
    </message>
    <message>
      <source>Named in a job, but not as a licence or certificate that you hold.</source>
      <translation>工作经历中提到过，但未写明持有该资格或证书。</translation>
    </message>
    <message>
      <source>Names the job that you are applying for.</source>
      <translation>写明应聘岗位。</translation>
    </message>
    <message>
      <source>Names to use</source>
      <translation>可用变量</translation>
    </message>
    <message>
      <source>Navy</source>
      <translation>藏青</translation>
    </message>
    <message>
      <source>Never suggested, in any of their forms.</source>
      <translation>建议中不会出现这些词及其变形。</translation>
    </message>
    <message>
      <source>New notes: {count}.</source>
      <translation>新增 {count} 条批注。</translation>
    </message>
    <message>
      <source>New rule</source>
      <translation>新建规则</translation>
    </message>
    <message>
      <source>New scenario</source>
      <translation>新建场景</translation>
    </message>
    <message>
      <source>New section: {kind}</source>
      <translation>新建模块：{kind}</translation>
    </message>
    <message>
      <source>Newly said</source>
      <translation>新增体现</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next to check</source>
      <translation>下一处待核对</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No application matches</source>
      <translation>未找到相关投递记录</translation>
    </message>
    <message>
      <source>No application yet</source>
      <translation>还没有投递记录</translation>
    </message>
    <message>
      <source>No applications yet</source>
      <translation>还没有投递记录</translation>
    </message>
    <message>
      <source>No backup was made. {cause}</source>
      <translation>未能备份。{cause}</translation>
    </message>
    <message>
      <source>No better wording was found that keeps to the facts.</source>
      <translation>没有找到既忠于事实又更好的写法。</translation>
    </message>
    <message>
      <source>No bullet has a weak opener.</source>
      <translation>所有要点的开头都够有力。</translation>
    </message>
    <message>
      <source>No bullet says what you led or built.</source>
      <translation>没有一条要点写明主导或创建过什么。</translation>
    </message>
    <message>
      <source>No bullet says {term}. These come nearest:</source>
      <translation>没有要点写到{term}。最接近的是：</translation>
    </message>
    <message>
      <source>No bullet shows {theme}. Tell me what you did, and I will add it.</source>
      <translation>没有要点体现{theme}。告诉我你做过什么，我来补上。</translation>
    </message>
    <message>
      <source>No font has these characters, so the PDF shows a box for each: {characters}. Replace them, or export a DOCX.</source>
      <translation>以下字符缺少可用字体，在 PDF 中会显示为方框：{characters}。请替换，或改为导出 DOCX。</translation>
    </message>
    <message>
      <source>No job or project says how it was used.</source>
      <translation>工作和项目经历中都没有写具体怎么用的。</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>No line could be translated faithfully, so no copy was made. Try another model.</source>
      <translation>译文均未通过核查，未生成副本。请换个模型试试。</translation>
    </message>
    <message>
      <source>No longer snoozed.</source>
      <translation>已恢复提醒。</translation>
    </message>
    <message>
      <source>No memory matches</source>
      <translation>未找到相关记忆</translation>
    </message>
    <message>
      <source>No missing skill recurs across your postings.</source>
      <translation>没有多个职位都要求、而简历缺少的技能。</translation>
    </message>
    <message>
      <source>No model could translate it faithfully. Take it, and translate it yourself.</source>
      <translation>模型未能准确翻译，可先同步原文，再自行翻译。</translation>
    </message>
    <message>
      <source>No model is installed, so rules did the wording. See “resume-agent models list”.</source>
      <translation>未安装模型，已改用规则改写。可运行“resume-agent models list”查看模型。</translation>
    </message>
    <message>
      <source>No model is installed. Get one under Settings › Models.</source>
      <translation>尚未安装模型，请到“设置 › 模型”下载。</translation>
    </message>
    <message>
      <source>No model is installed. These questions need none, but more do.</source>
      <translation>尚未安装模型。现有问题可直接练习，安装后还能生成更多。</translation>
    </message>
    <message>
      <source>No model: rules only</source>
      <translation>无模型：仅用规则</translation>
    </message>
    <message>
      <source>No name was found in the resume.</source>
      <translation>简历中没有找到姓名。</translation>
    </message>
    <message>
      <source>No particular job</source>
      <translation>不限于某段经历</translation>
    </message>
    <message>
      <source>No posting yet</source>
      <translation>还没有职位描述</translation>
    </message>
    <message>
      <source>No postings yet</source>
      <translation>还没有职位</translation>
    </message>
    <message>
      <source>No reason given</source>
      <translation>对方未说明</translation>
    </message>
    <message>
      <source>No requirements were found in the posting. Paste all of its text.</source>
      <translation>未在职位描述中找到任职要求。请粘贴完整内容。</translation>
    </message>
    <message>
      <source>No requirements were found in this text. Paste the whole posting, or add them below.</source>
      <translation>未在这段文字中找到任职要求。请粘贴完整的职位描述，或在下方添加。</translation>
    </message>
    <message>
      <source>No resume has that name.</source>
      <translation>未找到相关简历。</translation>
    </message>
    <message>
      <source>No resume is open</source>
      <translation>尚未打开简历</translation>
    </message>
    <message>
      <source>No resume was found in this: it has no contact details and no sections. Choose another file.</source>
      <translation>没有找到简历内容：既无联系方式，也无任何模块。请选择其他文件。</translation>
    </message>
    <message>
      <source>No resume was found there. Name PDF, DOCX or text files, or a folder that holds some.</source>
      <translation>没有找到简历。请指定 PDF、DOCX 或文本文件，或包含这些文件的文件夹。</translation>
    </message>
    <message>
      <source>No resume was found.</source>
      <translation>没有找到简历。</translation>
    </message>
    <message>
      <source>No row names a Company or a Role column. Add a row of headings and save the file again.</source>
      <translation>没有找到“公司”或“职位”列。请添加一行表头后重新保存。</translation>
    </message>
    <message>
      <source>No rule can replace these banned words, so reword them yourself: {words}.</source>
      <translation>以下禁用词无法自动替换，请手动修改：{words}。</translation>
    </message>
    <message>
      <source>No runs yet</source>
      <translation>还没有运行记录</translation>
    </message>
    <message>
      <source>No score yet</source>
      <translation>暂无分数</translation>
    </message>
    <message>
      <source>No score: raise a flag</source>
      <translation>不计分，仅提示</translation>
    </message>
    <message>
      <source>No slip of spelling or grammar was found.</source>
      <translation>未发现拼写或语法错误。</translation>
    </message>
    <message>
      <source>No suggestion is waiting. Press Tailor, or ask for a review.</source>
      <translation>暂无待处理的建议。可以点击“定制”，或让我优化简历。</translation>
    </message>
    <message>
      <source>No suggestion is waiting. Save a version or export, or try another tool.</source>
      <translation>没有待处理的建议。可以保存版本、导出，或试试其他工具。</translation>
    </message>
    <message>
      <source>No suggestion was applied to {path}. Add --accept-all to apply them.</source>
      <translation>未向 {path} 应用任何建议。如要应用，请加上 --accept-all。</translation>
    </message>
    <message>
      <source>No title is like this role's.</source>
      <translation>没有担任过相近的岗位。</translation>
    </message>
    <message>
      <source>No version matches. Try fewer or other words.</source>
      <translation>未找到相关版本，请减少或更换关键词。</translation>
    </message>
    <message>
      <source>No versions found. `resume-agent tailor --save` saves one.</source>
      <translation>没有找到版本。可运行 `resume-agent tailor --save` 保存。</translation>
    </message>
    <message>
      <source>No versions yet</source>
      <translation>还没有版本</translation>
    </message>
    <message>
      <source>No wording here came from a model. Style, detail and prompts show only in a model's wording.</source>
      <translation>以上写法均由规则生成。风格、详略程度和提示词只对模型生效。</translation>
    </message>
    <message>
      <source>No, this bullet does not show {term}</source>
      <translation>否，这条要点没有体现{term}</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Not a concern</source>
      <translation>不是问题</translation>
    </message>
    <message>
      <source>Not finished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Not found in the resume.</source>
      <translation>简历中未找到。</translation>
    </message>
    <message>
      <source>Not in the resume or your confirmed facts: {items}.</source>
      <translation>以下内容在简历和已确认的事实中找不到依据：{items}。</translation>
    </message>
    <message>
      <source>Not in this version</source>
      <translation>此版本中没有</translation>
    </message>
    <message>
      <source>Not installed: resume-agent models engine</source>
      <translation>未安装：resume-agent models engine</translation>
    </message>
    <message>
      <source>Not installed: resume-agent models get {id}</source>
      <translation>未安装：resume-agent models get {id}</translation>
    </message>
    <message>
      <source>Not met</source>
      <translation>不满足</translation>
    </message>
    <message>
      <source>Not my wording</source>
      <translation>不是我的风格</translation>
    </message>
    <message>
      <source>Not needed</source>
      <translation>无需导入</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>Not on the resume. Add it if you hold it.</source>
      <translation>简历中未提及。如已持有，请补充。</translation>
    </message>
    <message>
      <source>Not on the resume. Add it if you speak it.</source>
      <translation>简历中未提及。如掌握该语言，请补充。</translation>
    </message>
    <message>
      <source>Not placed</source>
      <translation>未归类</translation>
    </message>
    <message>
      <source>Not saved as a version</source>
      <translation>未保存为版本</translation>
    </message>
    <message>
      <source>Not shown by “{bullet}”</source>
      <translation>“{bullet}”没有体现这一点</translation>
    </message>
    <message>
      <source>Not stated</source>
      <translation>未说明</translation>
    </message>
    <message>
      <source>Not this kind of change</source>
      <translation>不需要这类修改</translation>
    </message>
    <message>
      <source>Not true</source>
      <translation>不属实</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note put away.</source>
      <translation>批注已收起。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Notes on the interview</source>
      <translation>面试笔记</translation>
    </message>
    <message>
      <source>Nothing in the resume answers this, so prepare it with care.</source>
      <translation>简历中没有相关内容，请认真准备。</translation>
    </message>
    <message>
      <source>Nothing is due</source>
      <translation>没有待办事项</translation>
    </message>
    <message>
      <source>Nothing learned yet</source>
      <translation>还没有记忆</translation>
    </message>
    <message>
      <source>Nothing looks doubtful. Click a field to see where it came from.</source>
      <translation>未发现问题。点击字段可查看它在原件中的位置。</translation>
    </message>
    <message>
      <source>Nothing shorter than {count} answers it. Raise the limit, or write your own.</source>
      <translation>最短的回答也需要 {count} 字（英文按词计），请放宽限制或自行填写。</translation>
    </message>
    <message>
      <source>Nothing shows {terms}.</source>
      <translation>尚未体现：{terms}。</translation>
    </message>
    <message>
      <source>Nothing to add</source>
      <translation>没有补充</translation>
    </message>
    <message>
      <source>Nothing to check</source>
      <translation>没有需要核对的内容</translation>
    </message>
    <message>
      <source>Nothing to do</source>
      <translation>无需处理</translation>
    </message>
    <message>
      <source>Nothing to suggest.</source>
      <translation>没有建议。</translation>
    </message>
    <message>
      <source>Nothing was found for this field.</source>
      <translation>未识别到此项内容。</translation>
    </message>
    <message>
      <source>Nothing was found to change.</source>
      <translation>没有需要修改的地方。</translation>
    </message>
    <message>
      <source>Nothing yet. The resume that you export for it is kept here.</source>
      <translation>暂无。为该职位导出的简历会保存在这里。</translation>
    </message>
    <message>
      <source>Noto Sans SC (Chinese)</source>
      <translation>思源黑体（Noto Sans SC）</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>Number {number}</source>
      <translation>第 {number} 个</translation>
    </message>
    <message>
      <source>Of what is left, this matters least.</source>
      <translation>在剩余内容中，这一条最不重要。</translation>
    </message>
    <message>
      <source>Offer</source>
      <translation>已录用</translation>
    </message>
    <message>
      <source>Offer missing models</source>
      <translation>提示下载缺少的模型</translation>
    </message>
    <message>
      <source>Offered</source>
      <translation>已提出建议</translation>
    </message>
    <message>
      <source>Older office files</source>
      <translation>旧版办公文档</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>本机模型</translation>
    </message>
    <message>
      <source>On “{words}”</source>
      <translation>关于“{words}”</translation>
    </message>
    <message>
      <source>One new backup has replaced the earlier ones.</source>
      <translation>已用一个新备份替换之前的备份。</translation>
    </message>
    <message>
      <source>One new backup replaces all earlier ones, and any damaged database that was kept. What you have deleted or had forgotten can then not be brought back.</source>
      <translation>将新建一个备份，并删除所有旧备份及留存的损坏数据库。此后，已删除的内容和记忆将无法找回。</translation>
    </message>
    <message>
      <source>One of: {terms}</source>
      <translation>满足其一：{terms}</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>每行一项</translation>
    </message>
    <message>
      <source>One that you avoid gives a warning.</source>
      <translation>遇到设为“不考虑”的职位会提醒。</translation>
    </message>
    <message>
      <source>Only drafts change: saved versions and sent files stay as they are.</source>
      <translation>只改动草稿，已保存的版本和已投文件保持不变。</translation>
    </message>
    <message>
      <source>Only for</source>
      <translation>仅适用于</translation>
    </message>
    <message>
      <source>Only listed</source>
      <translation>仅列出</translation>
    </message>
    <message>
      <source>Only lists {terms}.</source>
      <translation>仅列出：{terms}。</translation>
    </message>
    <message>
      <source>Only those that you have.</source>
      <translation>只会突出你确实具备的技能。</translation>
    </message>
    <message>
      <source>Only words were compared.</source>
      <translation>目前仅按字面匹配。</translation>
    </message>
    <message>
      <source>Only you can answer this. What you write here is kept for the next form.</source>
      <translation>这个问题需要你自己回答。填写后会保存，下次网申还能用。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open Memory</source>
      <translation>查看记忆</translation>
    </message>
    <message>
      <source>Open a resume and add postings on the Tailor page to see which suit you best.</source>
      <translation>打开一份简历并在“定制”页添加职位，即可查看哪些最适合你。</translation>
    </message>
    <message>
      <source>Open a resume before you export.</source>
      <translation>请先打开简历再导出。</translation>
    </message>
    <message>
      <source>Open a resume first, to try the rule on it.</source>
      <translation>请先打开一份简历，再试用规则。</translation>
    </message>
    <message>
      <source>Open a resume first.</source>
      <translation>请先打开简历。</translation>
    </message>
    <message>
      <source>Open a resume to get suggestions.</source>
      <translation>打开简历即可获取建议。</translation>
    </message>
    <message>
      <source>Open another resume</source>
      <translation>打开其他简历</translation>
    </message>
    <message>
      <source>Open files…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open in the browser</source>
      <translation>在浏览器中打开</translation>
    </message>
    <message>
      <source>Open in the editor</source>
      <translation>在编辑器中打开</translation>
    </message>
    <message>
      <source>Open its draft</source>
      <translation>打开对应草稿</translation>
    </message>
    <message>
      <source>Open one or more postings</source>
      <translation>打开一份或多份职位描述</translation>
    </message>
    <message>
      <source>Open that resume</source>
      <translation>打开那份简历</translation>
    </message>
    <message>
      <source>Open the application</source>
      <translation>打开投递记录</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open the model settings</source>
      <translation>打开模型设置</translation>
    </message>
    <message>
      <source>Open the one that your mentor should read.</source>
      <translation>请打开要给导师看的简历。</translation>
    </message>
    <message>
      <source>Open the resume</source>
      <translation>打开简历</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>OpenAI-compatible servers that can serve as a model.</source>
      <translation>可用作模型的 OpenAI 兼容服务器。</translation>
    </message>
    <message>
      <source>Opening the sample</source>
      <translation>正在打开示例</translation>
    </message>
    <message>
      <source>Opens with the action.</source>
      <translation>改为动词开头。</translation>
    </message>
    <message>
      <source>Opens with what shows {theme}.</source>
      <translation>把体现{theme}的内容放在前面。</translation>
    </message>
    <message>
      <source>Opens {entry} with what matters most to this posting.</source>
      <translation>把“{entry}”中与该职位最相关的内容放在开头。</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>选填</translation>
    </message>
    <message>
      <source>Optional, such as {example}</source>
      <translation>选填，例如 {example}</translation>
    </message>
    <message>
      <source>Optional. A server gets text only once you choose it as a model.</source>
      <translation>可选。只有选作模型后，服务器才会收到文本。</translation>
    </message>
    <message>
      <source>Organisation</source>
      <translation>机构</translation>
    </message>
    <message>
      <source>Organization</source>
      <translation>机构</translation>
    </message>
    <message>
      <source>Other job titles</source>
      <translation>其他职位名称</translation>
    </message>
    <message>
      <source>Other language…</source>
      <translation>中英文关联…</translation>
    </message>
    <message>
      <source>Other models…</source>
      <translation>其他模型…</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>其他名称</translation>
    </message>
    <message>
      <source>Other names, or words that identify it in a posting.</source>
      <translation>其他名称，或职位描述中可用于识别的词。</translation>
    </message>
    <message>
      <source>Other section</source>
      <translation>其他模块</translation>
    </message>
    <message>
      <source>Other users of this computer can read {path}.</source>
      <translation>本机的其他用户可以读取 {path}。</translation>
    </message>
    <message>
      <source>Out: {text}</source>
      <translation>输出：{text}</translation>
    </message>
    <message>
      <source>Outdated: the text has changed.</source>
      <translation>原文已改动，建议已失效。</translation>
    </message>
    <message>
      <source>Outreach</source>
      <translation>自荐私信</translation>
    </message>
    <message>
      <source>Overrule</source>
      <translation>纠正</translation>
    </message>
    <message>
      <source>Overrule a verdict on the Match tab. From the third overrule on, its dimension counts for less.</source>
      <translation>可在“匹配度”标签页中纠正结论。同一维度从第三次纠正起，权重会降低。</translation>
    </message>
    <message>
      <source>Overruled: {reason}</source>
      <translation>已纠正：{reason}</translation>
    </message>
    <message>
      <source>Ownership</source>
      <translation>主导经历</translation>
    </message>
    <message>
      <source>PDF pages</source>
      <translation>PDF 页面</translation>
    </message>
    <message>
      <source>PDF, Word, text, a scan or a photo, in English or Chinese.</source>
      <translation>支持 PDF、Word、文本、扫描件和照片，中英文均可。</translation>
    </message>
    <message>
      <source>PDF, to send</source>
      <translation>PDF，用于投递</translation>
    </message>
    <message>
      <source>PROBLEM</source>
      <translation>有问题</translation>
    </message>
    <message>
      <source>Page margin</source>
      <translation>页眉页脚</translation>
    </message>
    <message>
      <source>Page target</source>
      <translation>目标页数</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Pages files cannot be read. In Pages, choose File, Export To, PDF, and import that.</source>
      <translation>无法读取 Pages 文件。请在 Pages 中选择“文件 › 导出为 › PDF”，再导入。</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>纸张</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Passages of your resume may be sent to {hosts}. Your contact details are withheld.</source>
      <translation>简历片段可能会发送到 {hosts}，不含联系方式。</translation>
    </message>
    <message>
      <source>Passages of your resume will leave this computer, unencrypted. Your contact details are withheld.</source>
      <translation>简历片段将以明文发送到外部服务器，不含联系方式。</translation>
    </message>
    <message>
      <source>Passages of your resume will leave this computer. Your contact details are withheld.</source>
      <translation>简历片段将发送到外部服务器，不含联系方式。</translation>
    </message>
    <message>
      <source>Paste a posting to see which of its requirements your resume shows, and where.</source>
      <translation>粘贴职位描述，即可查看简历满足哪些要求、体现在哪里。</translation>
    </message>
    <message>
      <source>Paste a question from the application form</source>
      <translation>粘贴网申表单中的问题</translation>
    </message>
    <message>
      <source>Paste a resume</source>
      <translation>粘贴简历</translation>
    </message>
    <message>
      <source>Paste a resume…</source>
      <translation>粘贴简历…</translation>
    </message>
    <message>
      <source>Paste text…</source>
      <translation>粘贴文本…</translation>
    </message>
    <message>
      <source>Paste the posting's text at the end of this application first.</source>
      <translation>请先在这条投递记录末尾粘贴职位描述。</translation>
    </message>
    <message>
      <source>Paste the whole job posting here</source>
      <translation>在此粘贴完整的职位描述</translation>
    </message>
    <message>
      <source>Paste the whole text of your resume</source>
      <translation>粘贴简历全文</translation>
    </message>
    <message>
      <source>Pause learning</source>
      <translation>暂停学习</translation>
    </message>
    <message>
      <source>Perhaps</source>
      <translation>待确认</translation>
    </message>
    <message>
      <source>Perhaps: “{bullet}”</source>
      <translation>可能是：“{bullet}”</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>联系人</translation>
    </message>
    <message>
      <source>Personal detail</source>
      <translation>个人条件</translation>
    </message>
    <message>
      <source>Personal details</source>
      <translation>个人信息</translation>
    </message>
    <message>
      <source>Phone</source>
      <translation>电话</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>照片</translation>
    </message>
    <message>
      <source>Photos from a phone</source>
      <translation>手机照片</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>已固定</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>名次</translation>
    </message>
    <message>
      <source>Plain text, for web forms</source>
      <translation>纯文本，用于网申表单</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>职位</translation>
    </message>
    <message>
      <source>Posting</source>
      <translation>职位描述</translation>
    </message>
    <message>
      <source>Posting removed.</source>
      <translation>职位已删除。</translation>
    </message>
    <message>
      <source>Postings</source>
      <translation>职位描述</translation>
    </message>
    <message>
      <source>Postings added: {count}.</source>
      <translation>已添加 {count} 个职位。</translation>
    </message>
    <message>
      <source>Postings and resumes are read with these terms. Add the ones that your trade uses.</source>
      <translation>解析职位描述和简历时会用到这些关键词，可自行添加所在行业的常用词。</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>偏好</translation>
    </message>
    <message>
      <source>Preferred</source>
      <translation>加分</translation>
    </message>
    <message>
      <source>Preferred words</source>
      <translation>偏好用词</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>准备</translation>
    </message>
    <message>
      <source>Preparing the reading models</source>
      <translation>准备语义模型</translation>
    </message>
    <message>
      <source>Preparing {name}</source>
      <translation>正在准备 {name}</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>至今</translation>
    </message>
    <message>
      <source>Press Save version while you tailor. Each one keeps what changed, and why.</source>
      <translation>定制时点击“保存版本”。每个版本都会记下改了什么、为什么改。</translation>
    </message>
    <message>
      <source>Press Tailor. Nothing changes until you accept it.</source>
      <translation>点击“定制”获取建议。采纳之前简历不会有任何改动。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Preview of the PDF</source>
      <translation>PDF 预览</translation>
    </message>
    <message>
      <source>Priority</source>
      <translation>优先级</translation>
    </message>
    <message>
      <source>Probably also expected (not scored)</source>
      <translation>可能也看重（不计分）</translation>
    </message>
    <message>
      <source>Processor threads</source>
      <translation>处理器线程数</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目经历</translation>
    </message>
    <message>
      <source>Projects to stress</source>
      <translation>侧重的项目</translation>
    </message>
    <message>
      <source>Prompt library</source>
      <translation>提示词库</translation>
    </message>
    <message>
      <source>Prompt template</source>
      <translation>提示词模板</translation>
    </message>
    <message>
      <source>Prompt templates</source>
      <translation>提示词模板</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>提示词</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>校对</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>紫色</translation>
    </message>
    <message>
      <source>Put back</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Put back a rule</source>
      <translation>恢复规则</translation>
    </message>
    <message>
      <source>Put the key in its own field, not in the address</source>
      <translation>请把密钥填在密钥栏，不要放在地址中</translation>
    </message>
    <message>
      <source>Puts the projects that your strategy stresses first.</source>
      <translation>把策略侧重的项目排在前面。</translation>
    </message>
    <message>
      <source>Puts the skills that the posting asks for first.</source>
      <translation>把职位要求的技能排在前面。</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Questions added: {count}.</source>
      <translation>已添加 {count} 个问题。</translation>
    </message>
    <message>
      <source>Questions and letters come from the resume that you sent. Attach it to this application first.</source>
      <translation>面试问题和信件都根据所投简历生成，请先为这条投递记录关联简历。</translation>
    </message>
    <message>
      <source>Questions that they asked</source>
      <translation>面试官问了什么</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Rank a folder of resumes…</source>
      <translation>为文件夹中的简历排名…</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>排名</translation>
    </message>
    <message>
      <source>Read it again</source>
      <translation>重新解析</translation>
    </message>
    <message>
      <source>Read posting</source>
      <translation>解析职位</translation>
    </message>
    <message>
      <source>Reading PDF files</source>
      <translation>读取 PDF 文件</translation>
    </message>
    <message>
      <source>Reading comments</source>
      <translation>正在读取批注</translation>
    </message>
    <message>
      <source>Reading models</source>
      <translation>语义模型</translation>
    </message>
    <message>
      <source>Reading scans</source>
      <translation>识别扫描件</translation>
    </message>
    <message>
      <source>Reading scans, and finding related wording</source>
      <translation>识别扫描件和查找相近说法</translation>
    </message>
    <message>
      <source>Reading the best postings more closely</source>
      <translation>正在详细分析排名靠前的职位</translation>
    </message>
    <message>
      <source>Reading the pages</source>
      <translation>正在读取页面</translation>
    </message>
    <message>
      <source>Reading the photo</source>
      <translation>正在读取照片</translation>
    </message>
    <message>
      <source>Reading the posting</source>
      <translation>正在解析职位描述</translation>
    </message>
    <message>
      <source>Reading the resume</source>
      <translation>正在读取简历</translation>
    </message>
    <message>
      <source>Reading the resume and the posting…</source>
      <translation>正在分析简历和职位描述…</translation>
    </message>
    <message>
      <source>Reading your bullets for what they show…</source>
      <translation>正在分析经历与要求的匹配情况…</translation>
    </message>
    <message>
      <source>Reading your request</source>
      <translation>正在理解</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>理由</translation>
    </message>
    <message>
      <source>Reasons for rejection</source>
      <translation>未通过的原因</translation>
    </message>
    <message>
      <source>Recipient's name</source>
      <translation>收信人姓名</translation>
    </message>
    <message>
      <source>Recognising the text of page {number}</source>
      <translation>正在识别第 {number} 页的文字</translation>
    </message>
    <message>
      <source>Recommended: writes in the posting's words, and drafts summaries and letters</source>
      <translation>推荐：按职位描述的用词改写，并起草个人简介和求职信</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Record what you sent</source>
      <translation>记录所投简历</translation>
    </message>
    <message>
      <source>Record what you sent…</source>
      <translation>记录所投简历…</translation>
    </message>
    <message>
      <source>Recruiter</source>
      <translation>猎头</translation>
    </message>
    <message>
      <source>Red leaves the page, green is new wording, and blue moves up.</source>
      <translation>红色为删去的内容，绿色为新写法，蓝色为前移的内容。</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo: {label}</source>
      <translation>重做：{label}</translation>
    </message>
    <message>
      <source>Referral</source>
      <translation>内推</translation>
    </message>
    <message>
      <source>Refused by the truth guard</source>
      <translation>被事实核查拦截</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Reject, and say why</source>
      <translation>拒绝并说明原因</translation>
    </message>
    <message>
      <source>Reject: {reason}</source>
      <translation>拒绝：{reason}</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>未通过</translation>
    </message>
    <message>
      <source>Rejected ({reason}): {text}</source>
      <translation>已拒绝（{reason}）：{text}</translation>
    </message>
    <message>
      <source>Rejected. It will not be suggested again.</source>
      <translation>已拒绝，不会再提这条建议。</translation>
    </message>
    <message>
      <source>Rejected: {text}</source>
      <translation>已拒绝：{text}</translation>
    </message>
    <message>
      <source>Rejections that taught it go too. Your other preferences and your own wordings stay.</source>
      <translation>相关的拒绝记录会一并删除，其他偏好和你自己的写法不受影响。</translation>
    </message>
    <message>
      <source>Remembered</source>
      <translation>已记住</translation>
    </message>
    <message>
      <source>Remembered for later postings too.</source>
      <translation>已记住，以后的职位也会沿用。</translation>
    </message>
    <message>
      <source>Remembered. A card made from your answer is above.</source>
      <translation>已记住，并根据回答在上方生成了建议。</translation>
    </message>
    <message>
      <source>Reminder</source>
      <translation>提醒</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Remove question</source>
      <translation>删除问题</translation>
    </message>
    <message>
      <source>Remove the whole entry</source>
      <translation>删除整个条目</translation>
    </message>
    <message>
      <source>Remove the whole section</source>
      <translation>删除整个模块</translation>
    </message>
    <message>
      <source>Remove this text</source>
      <translation>删除这段文字</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>删除 {name}</translation>
    </message>
    <message>
      <source>Remove “{name}”</source>
      <translation>删除“{name}”</translation>
    </message>
    <message>
      <source>Remove “{text}”</source>
      <translation>删除“{text}”</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>Removed “{name}”.</source>
      <translation>已删除“{name}”。</translation>
    </message>
    <message>
      <source>Removed.</source>
      <translation>已删除。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename the version</source>
      <translation>重命名版本</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Reorder</source>
      <translation>排序</translation>
    </message>
    <message>
      <source>Reordered</source>
      <translation>已调整顺序</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace files of the same name</source>
      <translation>覆盖同名文件</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>必备</translation>
    </message>
    <message>
      <source>Requirement removed.</source>
      <translation>已删除该要求。</translation>
    </message>
    <message>
      <source>Requirements</source>
      <translation>任职要求</translation>
    </message>
    <message>
      <source>Requirements in the posting's own words: {before} before and {after} after, of {total}.</source>
      <translation>共 {total} 项要求，与职位描述用词一致的：修改前 {before} 项，修改后 {after} 项。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset the design</source>
      <translation>重置排版</translation>
    </message>
    <message>
      <source>Reset {title}</source>
      <translation>重置“{title}”</translation>
    </message>
    <message>
      <source>Responses by base resume</source>
      <translation>各基础简历的回复率</translation>
    </message>
    <message>
      <source>Responses by channel</source>
      <translation>各渠道的回复率</translation>
    </message>
    <message>
      <source>Responses by match score</source>
      <translation>不同匹配度的回复率</translation>
    </message>
    <message>
      <source>Responses by version</source>
      <translation>各版本的回复率</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restore a version</source>
      <translation>恢复版本</translation>
    </message>
    <message>
      <source>Restore as a new version</source>
      <translation>恢复为新版本</translation>
    </message>
    <message>
      <source>Restore from a file</source>
      <translation>从文件恢复</translation>
    </message>
    <message>
      <source>Restore from a file…</source>
      <translation>从文件恢复…</translation>
    </message>
    <message>
      <source>Restore the backup</source>
      <translation>恢复备份</translation>
    </message>
    <message>
      <source>Restore this backup</source>
      <translation>恢复此备份</translation>
    </message>
    <message>
      <source>Restore your own wording</source>
      <translation>恢复自己的写法</translation>
    </message>
    <message>
      <source>Restored as a new version. The draft as it stood is the version before it.</source>
      <translation>已恢复为新版本。原先的草稿已存为上一个版本。</translation>
    </message>
    <message>
      <source>Restored from {file}.</source>
      <translation>已从 {file} 恢复。</translation>
    </message>
    <message>
      <source>Restored from “{name}” of {date}</source>
      <translation>恢复自 {date} 的“{name}”</translation>
    </message>
    <message>
      <source>Restored the backup of {when}.</source>
      <translation>已恢复 {when} 的备份。</translation>
    </message>
    <message>
      <source>Restored {rules}</source>
      <translation>已恢复{rules}</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>简历</translation>
    </message>
    <message>
      <source>Resume Agent {version} tailors your resume on your own computer. It is free software under the GNU AGPL, version 3 or later, and comes with no warranty.</source>
      <translation>Resume Agent {version} 是一款在本机运行的简历定制工具。本软件是自由软件，依据 GNU AGPL 第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
      <source>Resume sent</source>
      <translation>所投简历</translation>
    </message>
    <message>
      <source>Resume, {kind}</source>
      <translation>简历（{kind}）</translation>
    </message>
    <message>
      <source>Resumes</source>
      <translation>简历</translation>
    </message>
    <message>
      <source>Resumes and versions, for {posting}</source>
      <translation>简历和版本（对照“{posting}”）</translation>
    </message>
    <message>
      <source>Resumes, saved versions and earlier backups that hold the text keep it.</source>
      <translation>简历、已保存的版本和旧备份中的相同文字不受影响。</translation>
    </message>
    <message>
      <source>Review the cards, then continue</source>
      <translation>请先处理建议，再点击“继续”</translation>
    </message>
    <message>
      <source>Reword this paragraph</source>
      <translation>改写这一段</translation>
    </message>
    <message>
      <source>Rewrite</source>
      <translation>改写</translation>
    </message>
    <message>
      <source>Rewrite a bullet</source>
      <translation>改写要点</translation>
    </message>
    <message>
      <source>Rewrite the summary</source>
      <translation>重写个人简介</translation>
    </message>
    <message>
      <source>Rewrite, move, hide or remove</source>
      <translation>改写、移动、隐藏或删除</translation>
    </message>
    <message>
      <source>Rewriting bullets</source>
      <translation>改写要点</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>职位</translation>
    </message>
    <message>
      <source>Role or tools</source>
      <translation>角色或工具</translation>
    </message>
    <message>
      <source>Role type</source>
      <translation>岗位类型</translation>
    </message>
    <message>
      <source>Role types</source>
      <translation>岗位类型</translation>
    </message>
    <message>
      <source>Roles</source>
      <translation>岗位</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>第 {number} 轮</translation>
    </message>
    <message>
      <source>Row {row} has a quotation mark out of place, or a cell that is too long. Open the file in a spreadsheet and save it as CSV again.</source>
      <translation>第 {row} 行的引号位置有误，或有单元格过长。请用表格软件打开，重新保存为 CSV。</translation>
    </message>
    <message>
      <source>Row {row} has more cells than headings, so some may be in the wrong field.</source>
      <translation>第 {row} 行的单元格比表头多，部分内容可能错位。</translation>
    </message>
    <message>
      <source>Row {row} names no company or role, and was left out.</source>
      <translation>第 {row} 行没有公司或职位，已略去。</translation>
    </message>
    <message>
      <source>Row {row} puts the day first ({value}) but row {other_row} the month ({other_value}). Write all dates one way, such as 2026-03-25.</source>
      <translation>第 {row} 行日在前（{value}），第 {other_row} 行却是月在前（{other_value}）。请统一日期写法，例如 2026-03-25。</translation>
    </message>
    <message>
      <source>Row {row}: the status “{value}” is not known, and went into the notes.</source>
      <translation>第 {row} 行：无法识别状态“{value}”，已放入备注。</translation>
    </message>
    <message>
      <source>Row {row}: “{value}” is not a date, and went into the notes.</source>
      <translation>第 {row} 行：“{value}”不是日期，已放入备注。</translation>
    </message>
    <message>
      <source>Row {row}: “{value}” was read as {day}. Check it.</source>
      <translation>第 {row} 行：“{value}”已按 {day} 处理，请核对。</translation>
    </message>
    <message>
      <source>Rows to check</source>
      <translation>需要核对的行</translation>
    </message>
    <message>
      <source>Rule deleted.</source>
      <translation>规则已删除。</translation>
    </message>
    <message>
      <source>Rules had found the same words.</source>
      <translation>规则已给出相同的写法。</translation>
    </message>
    <message>
      <source>Run again from here</source>
      <translation>从这里重新运行</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>历次运行</translation>
    </message>
    <message>
      <source>Runs that succeeded: {part} of {count}</source>
      <translation>运行成功 {part}/{count} 次</translation>
    </message>
    <message>
      <source>Salary</source>
      <translation>薪资</translation>
    </message>
    <message>
      <source>Sample of your writing</source>
      <translation>我的范文</translation>
    </message>
    <message>
      <source>Sample resume</source>
      <translation>示例简历</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>保存副本</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>保存副本…</translation>
    </message>
    <message>
      <source>Save answer</source>
      <translation>保存回答</translation>
    </message>
    <message>
      <source>Save report as PDF…</source>
      <translation>将报告存为 PDF…</translation>
    </message>
    <message>
      <source>Save rule</source>
      <translation>保存规则</translation>
    </message>
    <message>
      <source>Save term</source>
      <translation>保存关键词</translation>
    </message>
    <message>
      <source>Save the resume as a version.</source>
      <translation>把简历保存为一个版本。</translation>
    </message>
    <message>
      <source>Save version</source>
      <translation>保存版本</translation>
    </message>
    <message>
      <source>Save version with a note…</source>
      <translation>保存版本并添加说明…</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>待投递</translation>
    </message>
    <message>
      <source>Saved a rule on {name}</source>
      <translation>保存了“{name}”的规则</translation>
    </message>
    <message>
      <source>Saved as the version “{name}”.</source>
      <translation>已保存为版本“{name}”。</translation>
    </message>
    <message>
      <source>Saved as version {id}.</source>
      <translation>已保存为版本 {id}。</translation>
    </message>
    <message>
      <source>Saved as {rules}.</source>
      <translation>已保存为{rules}。</translation>
    </message>
    <message>
      <source>Saved by you</source>
      <translation>手动保存</translation>
    </message>
    <message>
      <source>Saved postings</source>
      <translation>已保存的职位</translation>
    </message>
    <message>
      <source>Saved postings, for the open resume</source>
      <translation>已保存的职位（对照当前简历）</translation>
    </message>
    <message>
      <source>Saved {path}.</source>
      <translation>已保存 {path}。</translation>
    </message>
    <message>
      <source>Saves room for the page target of {pages}.</source>
      <translation>节省篇幅，以控制在 {pages} 页内。</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Say in a bullet how you used {terms}.</source>
      <translation>在经历中写明如何运用{terms}。</translation>
    </message>
    <message>
      <source>Say in a few words what you did. The bullet is made from your answer.</source>
      <translation>请简要说明做了什么，将据此生成要点。</translation>
    </message>
    <message>
      <source>Say the selected bullet in fewer words.</source>
      <translation>用更少的字表达选中的要点。</translation>
    </message>
    <message>
      <source>Say what you want changed, or ask how you match, in your own words. For example:</source>
      <translation>直接说想怎么改，或者问问匹配情况。例如：</translation>
    </message>
    <message>
      <source>Say which skill or subject this is about.</source>
      <translation>请填写相关的技能或主题。</translation>
    </message>
    <message>
      <source>Says it in fewer words, and keeps its numbers.</source>
      <translation>用词更少，数字不变。</translation>
    </message>
    <message>
      <source>Says it in the posting's term, “{term}”.</source>
      <translation>改用职位描述中的关键词“{term}”。</translation>
    </message>
    <message>
      <source>Says it in the term that you gave, “{term}”.</source>
      <translation>改用你指定的说法“{term}”。</translation>
    </message>
    <message>
      <source>Says much the same in other words.</source>
      <translation>说法不同，意思基本一致。</translation>
    </message>
    <message>
      <source>Says the same in fewer words.</source>
      <translation>意思不变，用词更少。</translation>
    </message>
    <message>
      <source>Says the same in other words.</source>
      <translation>意思不变，换一种说法。</translation>
    </message>
    <message>
      <source>Says what this posting asks for and your bullets prove, where a recruiter looks first.</source>
      <translation>在招聘方最先看到的位置，点明职位看重、且有经历佐证的能力。</translation>
    </message>
    <message>
      <source>Says what you asked it to say.</source>
      <translation>已按你的要求写入。</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Scenario in use</source>
      <translation>当前场景</translation>
    </message>
    <message>
      <source>Scenario: {name}</source>
      <translation>场景：{name}</translation>
    </message>
    <message>
      <source>School</source>
      <translation>学校</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>分数</translation>
    </message>
    <message>
      <source>Score against</source>
      <translation>对照职位</translation>
    </message>
    <message>
      <source>Screening</source>
      <translation>初筛</translation>
    </message>
    <message>
      <source>Screening report</source>
      <translation>初筛报告</translation>
    </message>
    <message>
      <source>Screening report: {name}</source>
      <translation>初筛报告：{name}</translation>
    </message>
    <message>
      <source>Screening rules</source>
      <translation>初筛规则</translation>
    </message>
    <message>
      <source>Search applications</source>
      <translation>搜索投递记录</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>按名称搜索</translation>
    </message>
    <message>
      <source>Search companies, notes, postings, resumes</source>
      <translation>搜索公司、备注、职位或简历</translation>
    </message>
    <message>
      <source>Search memories</source>
      <translation>搜索记忆</translation>
    </message>
    <message>
      <source>Search names, whys and text</source>
      <translation>搜索名称、原因和内容</translation>
    </message>
    <message>
      <source>Search saved postings</source>
      <translation>搜索已保存的职位</translation>
    </message>
    <message>
      <source>Search the known terms</source>
      <translation>搜索词库</translation>
    </message>
    <message>
      <source>Search versions</source>
      <translation>搜索版本</translation>
    </message>
    <message>
      <source>Secondary school</source>
      <translation>高中</translation>
    </message>
    <message>
      <source>Secondary school diploma</source>
      <translation>高中学历</translation>
    </message>
    <message>
      <source>Seconds without any progress after which a model is given up. Slow work is never cut.</source>
      <translation>模型连续无响应超过此秒数即中止。只要仍在输出，再慢也不会中断。</translation>
    </message>
    <message>
      <source>Section order</source>
      <translation>模块顺序</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>See the changes…</source>
      <translation>查看改动…</translation>
    </message>
    <message>
      <source>See the plan</source>
      <translation>查看整体方案</translation>
    </message>
    <message>
      <source>See the suggestions</source>
      <translation>查看建议</translation>
    </message>
    <message>
      <source>See what a change does to your own bullets before it applies. Nothing is saved.</source>
      <translation>先用自己的要点预览效果，再决定是否应用。预览不会保存任何内容。</translation>
    </message>
    <message>
      <source>See what changed</source>
      <translation>查看改动</translation>
    </message>
    <message>
      <source>See what your resume shows in other words, and check that a new wording stays true</source>
      <translation>识别简历中说法不同但意思相符的经历，并核查改写是否属实</translation>
    </message>
    <message>
      <source>Select, order and reword the resume for this posting.</source>
      <translation>针对该职位筛选内容、调整顺序、改写措辞。</translation>
    </message>
    <message>
      <source>Selected bullet</source>
      <translation>选中的要点</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>Send a copy to someone you trust. They comment or reword in their word processor and send the DOCX back, and each remark lands on its bullet, here and in the editor.</source>
      <translation>把副本发给信得过的人，请对方用 Word 或 WPS 批注、修改后发回 DOCX。导入后，每条意见都会对应到相应的要点，显示在这里和编辑器中。</translation>
    </message>
    <message>
      <source>Senior</source>
      <translation>高级</translation>
    </message>
    <message>
      <source>Seniority</source>
      <translation>职级</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>已投材料</translation>
    </message>
    <message>
      <source>Sent to {name}</source>
      <translation>已投给“{name}”</translation>
    </message>
    <message>
      <source>Separate with commas</source>
      <translation>用逗号分隔</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Sets your own role beside what this posting asks for and your bullets prove.</source>
      <translation>在头衔后加上职位看重、且有经历佐证的专长。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settings applied.</source>
      <translation>设置已应用。</translation>
    </message>
    <message>
      <source>Settings for</source>
      <translation>设置范围</translation>
    </message>
    <message>
      <source>Shall I hide them?</source>
      <translation>要隐藏吗？</translation>
    </message>
    <message>
      <source>Short</source>
      <translation>简短</translation>
    </message>
    <message>
      <source>Shorten</source>
      <translation>精简</translation>
    </message>
    <message>
      <source>Shorten a bullet</source>
      <translation>精简要点</translation>
    </message>
    <message>
      <source>Shorten a bullet on request</source>
      <translation>按要求精简要点</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show again</source>
      <translation>重新显示</translation>
    </message>
    <message>
      <source>Show it</source>
      <translation>查看</translation>
    </message>
    <message>
      <source>Show its history</source>
      <translation>查看修改历史</translation>
    </message>
    <message>
      <source>Show the photo</source>
      <translation>显示照片</translation>
    </message>
    <message>
      <source>Show the posting's text</source>
      <translation>显示职位描述原文</translation>
    </message>
    <message>
      <source>Show the usual choices</source>
      <translation>显示常用选项</translation>
    </message>
    <message>
      <source>Show version</source>
      <translation>查看版本</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>已体现</translation>
    </message>
    <message>
      <source>Shown again</source>
      <translation>已重新显示</translation>
    </message>
    <message>
      <source>Shown by “{bullet}”</source>
      <translation>“{bullet}”体现了这一点</translation>
    </message>
    <message>
      <source>Shown in other words.</source>
      <translation>已体现，只是说法不同。</translation>
    </message>
    <message>
      <source>Shows a bar at the foot of the window while the recommended models are not downloaded.</source>
      <translation>尚未下载推荐的模型时，在窗口底部显示提示栏。</translation>
    </message>
    <message>
      <source>Shows initiative, which is enough at this level.</source>
      <translation>体现了主动性，对该职级已足够。</translation>
    </message>
    <message>
      <source>Shows {met} of {count}: {terms}.</source>
      <translation>体现了 {count} 项中的 {met} 项：{terms}。</translation>
    </message>
    <message>
      <source>Shows {terms} in your own words.</source>
      <translation>这条原文体现了{terms}。</translation>
    </message>
    <message>
      <source>Shows {term}, which you confirmed.</source>
      <translation>体现你已确认的{term}。</translation>
    </message>
    <message>
      <source>Situation</source>
      <translation>情境</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Skill</source>
      <translation>技能</translation>
    </message>
    <message>
      <source>Skill fit</source>
      <translation>技能匹配</translation>
    </message>
    <message>
      <source>Skill or subject</source>
      <translation>技能或主题</translation>
    </message>
    <message>
      <source>Skills</source>
      <translation>技能</translation>
    </message>
    <message>
      <source>Skills in use</source>
      <translation>技能运用</translation>
    </message>
    <message>
      <source>Skills shown</source>
      <translation>已体现的技能</translation>
    </message>
    <message>
      <source>Skills to stress</source>
      <translation>侧重的技能</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>Skipped {name}: {cause}</source>
      <translation>已跳过 {name}：{cause}</translation>
    </message>
    <message>
      <source>Slight</source>
      <translation>较弱</translation>
    </message>
    <message>
      <source>Snooze</source>
      <translation>暂缓提醒</translation>
    </message>
    <message>
      <source>Snooze for a week</source>
      <translation>一周后再提醒</translation>
    </message>
    <message>
      <source>Snoozed to {day}</source>
      <translation>暂缓至 {day}</translation>
    </message>
    <message>
      <source>Snoozed until {day}.</source>
      <translation>提醒已暂缓至 {day}。</translation>
    </message>
    <message>
      <source>Soft skill</source>
      <translation>软技能</translation>
    </message>
    <message>
      <source>Soft skills</source>
      <translation>软技能</translation>
    </message>
    <message>
      <source>Some are missing or damaged. Install the app again.</source>
      <translation>部分缺失或已损坏。请重新安装应用。</translation>
    </message>
    <message>
      <source>Some characters were recognised from the picture of the page. Check names and numbers.</source>
      <translation>部分字符是从页面图像中识别出来的，请核对名称和数字。</translation>
    </message>
    <message>
      <source>Some dates have no year: “{value}” was read as {day}.</source>
      <translation>部分日期没有年份：“{value}”已按 {day} 处理。</translation>
    </message>
    <message>
      <source>Some examples were left out of a prompt to fit the model's context.</source>
      <translation>为适应模型的上下文长度，提示词中省略了部分示例。</translation>
    </message>
    <message>
      <source>Some of your edits are not about this job. Keep them in “{name}” too?</source>
      <translation>部分修改并非只针对该职位，要同步到“{name}”吗？</translation>
    </message>
    <message>
      <source>Something went wrong ({name}). Your work is saved; try again.</source>
      <translation>出错了（{name}）。内容已保存，请重试。</translation>
    </message>
    <message>
      <source>Sort by</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>Spacing</source>
      <translation>间距</translation>
    </message>
    <message>
      <source>Spells {ours} as the posting does: {theirs}.</source>
      <translation>把“{ours}”改为职位描述中的写法“{theirs}”。</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split the text at the cursor</source>
      <translation>在光标处拆分文字</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>表格文件</translation>
    </message>
    <message>
      <source>Spreadsheets and slides cannot be read. Export the resume as a PDF and import that.</source>
      <translation>无法读取电子表格和幻灯片。请把简历导出为 PDF，再导入。</translation>
    </message>
    <message>
      <source>Stall time-out</source>
      <translation>无响应超时</translation>
    </message>
    <message>
      <source>Stance</source>
      <translation>意向</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始时间</translation>
    </message>
    <message>
      <source>Start a new entry with this as its title</source>
      <translation>以此为标题新建条目</translation>
    </message>
    <message>
      <source>Start a new section here</source>
      <translation>从这里开始新模块</translation>
    </message>
    <message>
      <source>Start from nothing…</source>
      <translation>从零开始写…</translation>
    </message>
    <message>
      <source>Start with no data</source>
      <translation>不恢复，重新开始</translation>
    </message>
    <message>
      <source>Starting</source>
      <translation>正在启动</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Status history</source>
      <translation>状态历史</translation>
    </message>
    <message>
      <source>Statuses to check</source>
      <translation>待确认的状态</translation>
    </message>
    <message>
      <source>Steady professional</source>
      <translation>稳重专业</translation>
    </message>
    <message>
      <source>Still missing</source>
      <translation>仍然缺少</translation>
    </message>
    <message>
      <source>Stop snoozing</source>
      <translation>恢复提醒</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>求职策略</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>优势</translation>
    </message>
    <message>
      <source>Strength of the memory</source>
      <translation>记忆强度</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>较强</translation>
    </message>
    <message>
      <source>Studied {subject}.</source>
      <translation>所学专业为{subject}。</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>风格</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Such as Work permit: EU citizen</source>
      <translation>例如“政治面貌：共青团员”</translation>
    </message>
    <message>
      <source>Suggested by a rule</source>
      <translation>规则建议</translation>
    </message>
    <message>
      <source>Suggested by {author}.</source>
      <translation>{author}提出的建议。</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Suggestions accepted: {count}.</source>
      <translation>已采纳 {count} 条建议。</translation>
    </message>
    <message>
      <source>Suggests adding: {text}</source>
      <translation>建议添加：{text}</translation>
    </message>
    <message>
      <source>Suggests another wording.</source>
      <translation>建议换一种写法。</translation>
    </message>
    <message>
      <source>Suggests removing this.</source>
      <translation>建议删除此处。</translation>
    </message>
    <message>
      <source>Suggests: {text}</source>
      <translation>建议：{text}</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>个人简介</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>互换</translation>
    </message>
    <message>
      <source>Swap the title and the employer or school</source>
      <translation>互换标题与单位或学校</translation>
    </message>
    <message>
      <source>System libraries</source>
      <translation>系统库</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tailor</source>
      <translation>定制</translation>
    </message>
    <message>
      <source>Tailor a resume</source>
      <translation>定制简历</translation>
    </message>
    <message>
      <source>Tailor a resume to a posting, then export it or choose “Use the open resume” above.</source>
      <translation>先针对职位定制简历，再导出，或点击上方的“使用当前简历”。</translation>
    </message>
    <message>
      <source>Tailor all waiting postings</source>
      <translation>定制所有待处理的职位</translation>
    </message>
    <message>
      <source>Tailor for this posting</source>
      <translation>针对此职位定制</translation>
    </message>
    <message>
      <source>Tailor them all</source>
      <translation>全部定制</translation>
    </message>
    <message>
      <source>Tailor this, fit one page and export a PDF</source>
      <translation>定制这份简历，压缩到一页，然后导出 PDF</translation>
    </message>
    <message>
      <source>Tailored</source>
      <translation>定制版</translation>
    </message>
    <message>
      <source>Tailored drafts</source>
      <translation>定制草稿</translation>
    </message>
    <message>
      <source>Tailored for {posting}</source>
      <translation>为“{posting}”定制</translation>
    </message>
    <message>
      <source>Take a change across</source>
      <translation>采用其他版本的改动</translation>
    </message>
    <message>
      <source>Take a mentor's wording</source>
      <translation>采用导师的写法</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Take back the overrule</source>
      <translation>撤回纠正</translation>
    </message>
    <message>
      <source>Take back: {kind}</source>
      <translation>撤回：{kind}</translation>
    </message>
    <message>
      <source>Take changes into</source>
      <translation>把改动应用到</translation>
    </message>
    <message>
      <source>Take out of the trash</source>
      <translation>移出回收站</translation>
    </message>
    <message>
      <source>Take the base's</source>
      <translation>以基础简历为准</translation>
    </message>
    <message>
      <source>Take this</source>
      <translation>采用此项</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>已撤回。</translation>
    </message>
    <message>
      <source>Taken from “{name}”</source>
      <translation>取自“{name}”</translation>
    </message>
    <message>
      <source>Taken into the draft “{name}”. Saved versions stay as they are.</source>
      <translation>已应用到草稿“{name}”。已保存的版本保持不变。</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Task: {name}</source>
      <translation>任务：{name}</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>青色</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>部门</translation>
    </message>
    <message>
      <source>Technical</source>
      <translation>技术导向</translation>
    </message>
    <message>
      <source>Tell me about a job. Part-time and unpaid work count.</source>
      <translation>说一段工作经历吧，兼职、实习和志愿服务都算。</translation>
    </message>
    <message>
      <source>Tell me about a project, from a class, a club or your own time.</source>
      <translation>说一个项目吧，课程、社团或业余做的都可以。</translation>
    </message>
    <message>
      <source>Tell me about a school or course.</source>
      <translation>说一段教育或培训经历吧。</translation>
    </message>
    <message>
      <source>Tell me the nearest thing that you really did, and I will add that.</source>
      <translation>告诉我你实际做过哪些相关的事，我来补上。</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Template nearest to the PDF</source>
      <translation>最接近原 PDF 的模板</translation>
    </message>
    <message>
      <source>Template: {name}</source>
      <translation>模板：{name}</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>关键词</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>关键词</translation>
    </message>
    <message>
      <source>Terms found: {count}</source>
      <translation>找到 {count} 个关键词</translation>
    </message>
    <message>
      <source>Terms, with commas between. Any one of them meets it.</source>
      <translation>关键词，用逗号分隔。具备其中任一项即可。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text boxes in this format lose their places. If the file has any, import it as DOCX or PDF.</source>
      <translation>这种格式无法保留文本框的位置。如果文件含有文本框，请另存为 DOCX 或 PDF 后再导入。</translation>
    </message>
    <message>
      <source>Text of the posting</source>
      <translation>职位描述全文</translation>
    </message>
    <message>
      <source>Text of the posting, if you have it</source>
      <translation>职位描述（如有）</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Thank-you</source>
      <translation>感谢信</translation>
    </message>
    <message>
      <source>That application no longer exists. Choose another on the Jobs page.</source>
      <translation>该投递记录已不存在。请在“投递”页另选一条。</translation>
    </message>
    <message>
      <source>That bullet already says “{term}”.</source>
      <translation>这条要点已经写了“{term}”。</translation>
    </message>
    <message>
      <source>That bullet is no longer in the resume.</source>
      <translation>这条要点已不在简历中。</translation>
    </message>
    <message>
      <source>That is already in the resume.</source>
      <translation>简历中已有该内容。</translation>
    </message>
    <message>
      <source>That is outside my job. I can change this resume, and say how it meets the posting.</source>
      <translation>这个我帮不上忙。我可以修改简历，或分析简历与职位的匹配情况。</translation>
    </message>
    <message>
      <source>That part of the resume is no longer there.</source>
      <translation>简历中的这部分内容已不存在。</translation>
    </message>
    <message>
      <source>That posting no longer exists. Add it again on the Posting tab.</source>
      <translation>该职位已不存在。请在“职位描述”标签页中重新添加。</translation>
    </message>
    <message>
      <source>That resume no longer exists. Choose another on the Resumes page.</source>
      <translation>该简历已不存在。请在“简历”页另选一份。</translation>
    </message>
    <message>
      <source>That run is no longer there. Start a new one.</source>
      <translation>这条运行记录已不存在，请重新运行。</translation>
    </message>
    <message>
      <source>That text has changed since the suggestion was made. Dismiss it and run again.</source>
      <translation>原文已有改动，这条建议已失效。请忽略后重新运行。</translation>
    </message>
    <message>
      <source>That would replace the original, {path}. Choose another name.</source>
      <translation>这会覆盖原文件 {path}。请换一个文件名。</translation>
    </message>
    <message>
      <source>The JSON has a quote or a bracket on line {line} that is not closed. Mend it there.</source>
      <translation>JSON 第 {line} 行有未闭合的引号或括号。请在该处修正。</translation>
    </message>
    <message>
      <source>The JSON is broken at line {line}. Check its commas, colons and quotes.</source>
      <translation>JSON 第 {line} 行有误。请检查逗号、冒号和引号。</translation>
    </message>
    <message>
      <source>The Prepare page lists the questions that you are likely to be asked.</source>
      <translation>面试可能问到的问题，可在“准备”页查看。</translation>
    </message>
    <message>
      <source>The action says what you yourself did.</source>
      <translation>行动部分讲清了个人贡献。</translation>
    </message>
    <message>
      <source>The action says “we” more than “I”. Say which steps were yours.</source>
      <translation>行动部分“我们”比“我”多，请讲清哪些是你本人做的。</translation>
    </message>
    <message>
      <source>The address must look like https://example.com</source>
      <translation>地址的格式应类似 https://example.com</translation>
    </message>
    <message>
      <source>The answer never mentions {term}. Tie it to what was asked.</source>
      <translation>回答没有提到{term}。请紧扣问题。</translation>
    </message>
    <message>
      <source>The app sets “{field}” itself. Take it out of the extra fields</source>
      <translation>“{field}”由本应用设置，请从附加字段中删去</translation>
    </message>
    <message>
      <source>The app works without models. With the reading models it matches by meaning, and a language model writes.</source>
      <translation>不装模型也能使用。语义模型用于理解和匹配，语言模型用于改写和撰写。</translation>
    </message>
    <message>
      <source>The background is longer than the action. Trim it, or give more of your steps.</source>
      <translation>背景讲得比行动还多，建议精简背景，多讲具体做法。</translation>
    </message>
    <message>
      <source>The best one installed</source>
      <translation>已安装的最佳模型</translation>
    </message>
    <message>
      <source>The budget of {budget} tokens is used up, so rules did the rest. Raise it in Settings.</source>
      <translation>{budget} 个词元的预算已用完，其余部分已改用规则处理。可在“设置”中调高预算。</translation>
    </message>
    <message>
      <source>The bullet now has your mentor's wording. Check that it is true.</source>
      <translation>该要点已采用导师的写法，请确认内容属实。</translation>
    </message>
    <message>
      <source>The bullet's figures ({figures}) are not in your answer.</source>
      <translation>回答中没有提到要点里的数字（{figures}）。</translation>
    </message>
    <message>
      <source>The bullets that show it come first already.</source>
      <translation>相关的要点已经排在最前面了。</translation>
    </message>
    <message>
      <source>The catalogue has no model “{id}”. Choose one of: {ids}.</source>
      <translation>模型目录中没有“{id}”。可选：{ids}。</translation>
    </message>
    <message>
      <source>The colour is too pale to read well on paper. Choose a darker one.</source>
      <translation>颜色太浅，打印后不易看清。请选择更深的颜色。</translation>
    </message>
    <message>
      <source>The condition cannot be read. Write it like: months &lt; 12 and not current</source>
      <translation>无法解析条件。请参照：months &lt; 12 and not current</translation>
    </message>
    <message>
      <source>The condition is not met.</source>
      <translation>不满足条件。</translation>
    </message>
    <message>
      <source>The copy is now in use.</source>
      <translation>已改用此副本。</translation>
    </message>
    <message>
      <source>The copy was deleted.</source>
      <translation>副本已删除。</translation>
    </message>
    <message>
      <source>The damaged file is kept, under “damaged” in {folder}.</source>
      <translation>损坏的文件保留在 {folder} 下的“damaged”文件夹中。</translation>
    </message>
    <message>
      <source>The data in {folder} comes from a newer Resume Agent. Update the app to open it.</source>
      <translation>{folder} 中的数据来自更新版本的 Resume Agent。请升级应用后再打开。</translation>
    </message>
    <message>
      <source>The data in {folder} is damaged. Start the app again, or run `resume-agent data recover`, to go back to the last good backup. The damaged file is kept.</source>
      <translation>{folder} 中的数据已损坏。请重启应用或运行 `resume-agent data recover`，恢复到最近的可用备份。损坏的文件会保留。</translation>
    </message>
    <message>
      <source>The data is not damaged, so nothing was changed.</source>
      <translation>数据没有损坏，未做任何更改。</translation>
    </message>
    <message>
      <source>The data that was replaced is kept in {path}.</source>
      <translation>被替换的数据保存在 {path}。</translation>
    </message>
    <message>
      <source>The date {value} in row {row} is ambiguous: {dmy} with the day first, {mdy} with the month first.</source>
      <translation>第 {row} 行的日期 {value} 有歧义：日在前为 {dmy}，月在前为 {mdy}。</translation>
    </message>
    <message>
      <source>The day or the month could come first here. Type the month by name, or keep it as printed.</source>
      <translation>无法确定这里是日在前还是月在前。请写明月份（如 3月），或保持原样。</translation>
    </message>
    <message>
      <source>The degree is in another subject.</source>
      <translation>所学专业不同。</translation>
    </message>
    <message>
      <source>The degree is not finished yet.</source>
      <translation>该学历尚未取得。</translation>
    </message>
    <message>
      <source>The degree on the resume is a lower one.</source>
      <translation>简历上的学历低于要求。</translation>
    </message>
    <message>
      <source>The design alone cannot meet the page target. Review the suggestions.</source>
      <translation>仅调整排版无法达到目标页数。请查看建议。</translation>
    </message>
    <message>
      <source>The design to offer.</source>
      <translation>优先推荐的模板。</translation>
    </message>
    <message>
      <source>The disk has too little space to unpack {path}. Free some, then try again.</source>
      <translation>磁盘空间不足，无法解压 {path}。请释放空间后重试。</translation>
    </message>
    <message>
      <source>The display {name} does not answer. Start the app from your desktop, or see `resume-agent --help`.</source>
      <translation>显示服务 {name} 没有响应。请从桌面启动应用，或参阅 `resume-agent --help`。</translation>
    </message>
    <message>
      <source>The file has headings but no applications under them.</source>
      <translation>文件只有表头，没有投递记录。</translation>
    </message>
    <message>
      <source>The file has no comments or changes. Check that it is the one your mentor sent back.</source>
      <translation>文件中没有批注或修改。请确认这是导师发回的文件。</translation>
    </message>
    <message>
      <source>The file has no text in it. Choose another file, or paste the text.</source>
      <translation>文件中没有文字。请选择其他文件，或直接粘贴文本。</translation>
    </message>
    <message>
      <source>The file has over {limit} rows. Split it and import each part.</source>
      <translation>文件超过 {limit} 行。请拆分后分别导入。</translation>
    </message>
    <message>
      <source>The file has {count} pages and the limit is {limit}. Save only the resume.</source>
      <translation>文件有 {count} 页，上限为 {limit} 页。请只保存简历部分。</translation>
    </message>
    <message>
      <source>The file holds hidden text (white, tiny or invisible), which was left out.</source>
      <translation>文件含有隐藏文字（白色、极小或不可见），已略去。</translation>
    </message>
    <message>
      <source>The file is empty. Choose another one.</source>
      <translation>文件是空的。请另选一个。</translation>
    </message>
    <message>
      <source>The file is empty. Save it again from your spreadsheet.</source>
      <translation>文件是空的。请在表格软件中重新保存。</translation>
    </message>
    <message>
      <source>The file is larger than {limit} MB. Save it with smaller pictures.</source>
      <translation>文件超过 {limit} MB。请缩小其中的图片后重新保存。</translation>
    </message>
    <message>
      <source>The file is over {limit} MB. Split it and import each part.</source>
      <translation>文件超过 {limit} MB。请拆分后分别导入。</translation>
    </message>
    <message>
      <source>The file unpacks to more than {limit} MB. Save it as a PDF instead.</source>
      <translation>文件解压后超过 {limit} MB。请改存为 PDF。</translation>
    </message>
    <message>
      <source>The files could not be made. Try another format or template.</source>
      <translation>无法生成文件。请换一种格式或模板。</translation>
    </message>
    <message>
      <source>The highest score wins in a dimension, and flags always show.</source>
      <translation>同一维度取最高分；提示项始终显示。</translation>
    </message>
    <message>
      <source>The key has characters that no key has. Copy it again.</source>
      <translation>密钥含有无效字符，请重新复制。</translation>
    </message>
    <message>
      <source>The key was not saved: the system keyring is locked or missing. Unlock it, or install GNOME Keyring.</source>
      <translation>密钥未保存：系统密钥环已锁定或不存在。请解锁，或安装 GNOME Keyring。</translation>
    </message>
    <message>
      <source>The language of the window, from its next start.</source>
      <translation>界面语言，下次启动时生效。</translation>
    </message>
    <message>
      <source>The last good backup is from {when}. Changes made after that are not in it.</source>
      <translation>最近的可用备份创建于 {when}，此后的改动无法恢复。</translation>
    </message>
    <message>
      <source>The last job or course ended {months_since_work} months ago. Expect a question.</source>
      <translation>最近一段工作或学业已结束 {months_since_work} 个月，对方可能会问到。</translation>
    </message>
    <message>
      <source>The letter is empty. Draft or write it first.</source>
      <translation>信件是空的。请先起草或自行撰写。</translation>
    </message>
    <message>
      <source>The main model</source>
      <translation>主模型</translation>
    </message>
    <message>
      <source>The marks show what differs from “{name}”, {date}.</source>
      <translation>标记显示与“{name}”（{date}）的不同之处。</translation>
    </message>
    <message>
      <source>The match score is {score} out of 100.</source>
      <translation>匹配度为 {score} 分（满分 100）。</translation>
    </message>
    <message>
      <source>The memory index</source>
      <translation>记忆索引</translation>
    </message>
    <message>
      <source>The model had no usable follow-up. Add more of what you did.</source>
      <translation>模型没能提出追问，请多写一些具体做法。</translation>
    </message>
    <message>
      <source>The model has no more to ask.</source>
      <translation>模型没有更多问题了。</translation>
    </message>
    <message>
      <source>The model ran on and was stopped.</source>
      <translation>模型输出过长，已被中止。</translation>
    </message>
    <message>
      <source>The model stopped, so rules did the rest. {cause}</source>
      <translation>模型已停止，其余部分已改用规则处理。{cause}</translation>
    </message>
    <message>
      <source>The model would change nothing.</source>
      <translation>模型认为无需调整。</translation>
    </message>
    <message>
      <source>The models are ready. Press Tailor to use them.</source>
      <translation>模型已就绪，点击“定制”即可使用。</translation>
    </message>
    <message>
      <source>The most pages that you want to send.</source>
      <translation>简历最多几页。</translation>
    </message>
    <message>
      <source>The most tokens in one prompt and its answer. On this computer, more needs more memory.</source>
      <translation>单次提示词与回答合计的词元上限。在本机运行时，数值越大越占内存。</translation>
    </message>
    <message>
      <source>The most tokens that one run may read and write.</source>
      <translation>单次运行最多可读写的词元（token）数。</translation>
    </message>
    <message>
      <source>The named set of settings to use.</source>
      <translation>要使用的场景设置。</translation>
    </message>
    <message>
      <source>The note was dismissed.</source>
      <translation>已忽略该批注。</translation>
    </message>
    <message>
      <source>The open resume has no job or project bullet to try this on. Open one that has.</source>
      <translation>当前简历没有可供试用的工作或项目要点。请打开另一份。</translation>
    </message>
    <message>
      <source>The original</source>
      <translation>原件</translation>
    </message>
    <message>
      <source>The original does not give the number “{number}”.</source>
      <translation>原文没有“{number}”这个数字。</translation>
    </message>
    <message>
      <source>The original does not mention {name}.</source>
      <translation>原文没有提到“{name}”。</translation>
    </message>
    <message>
      <source>The original does not say that your work caused this: “{words}”.</source>
      <translation>原文没有说这是你带来的成果：“{words}”。</translation>
    </message>
    <message>
      <source>The original does not say “{words}”.</source>
      <translation>原文没有“{words}”这层意思。</translation>
    </message>
    <message>
      <source>The original says “{old}”, not “{new}”.</source>
      <translation>原文是“{old}”，不是“{new}”。</translation>
    </message>
    <message>
      <source>The pages were not counted, as that needs LibreOffice or Word.</source>
      <translation>未安装 LibreOffice 或 Word，无法统计页数。</translation>
    </message>
    <message>
      <source>The passive voice hides who did the work.</source>
      <translation>被动语态看不出是谁做的。</translation>
    </message>
    <message>
      <source>The pattern of exported files' names. It may use {name}, {company}, {role}, {school}, {date}.</source>
      <translation>导出文件的命名格式。可使用 {name}、{company}、{role}、{school}、{date}。</translation>
    </message>
    <message>
      <source>The photo is damaged and was left out. Choose it again.</source>
      <translation>照片已损坏，未放入简历。请重新选择。</translation>
    </message>
    <message>
      <source>The picture has more than {limit} megapixels. Save a smaller one.</source>
      <translation>图片超过 {limit} 百万像素。请保存一张较小的。</translation>
    </message>
    <message>
      <source>The plan</source>
      <translation>整体方案</translation>
    </message>
    <message>
      <source>The position was filled or closed</source>
      <translation>职位已招满或关闭</translation>
    </message>
    <message>
      <source>The posting allows another way.</source>
      <translation>该职位也认可其他替代条件。</translation>
    </message>
    <message>
      <source>The posting asks for {term}. Do you hold it?</source>
      <translation>职位要求持有{term}，你已取得了吗？</translation>
    </message>
    <message>
      <source>The posting asks for “{term}”. Do you have that experience? From where?</source>
      <translation>职位要求“{term}”。你有这方面的经验吗？是在哪里积累的？</translation>
    </message>
    <message>
      <source>The posting asks: {requirement}</source>
      <translation>职位要求：{requirement}</translation>
    </message>
    <message>
      <source>The posting is empty. Paste its text, or open a file that holds it.</source>
      <translation>职位描述是空的。请粘贴文本，或打开文件。</translation>
    </message>
    <message>
      <source>The posting is over {limit} characters. Keep only the one job.</source>
      <translation>职位描述超过 {limit} 个字符。请只保留一个职位。</translation>
    </message>
    <message>
      <source>The posting is saved. Open a resume to tailor it.</source>
      <translation>职位已保存。打开一份简历即可定制。</translation>
    </message>
    <message>
      <source>The posting was read again, without your corrections.</source>
      <translation>已重新解析职位描述，手动修改的内容已重置。</translation>
    </message>
    <message>
      <source>The posting's wording</source>
      <translation>职位描述原文</translation>
    </message>
    <message>
      <source>The question was removed.</source>
      <translation>已删除该问题。</translation>
    </message>
    <message>
      <source>The reading models also find what your bullets show in other words, so fewer things look missing.</source>
      <translation>语义模型能识别说法不同但意思相符的经历，减少误判为“缺少”的情况。</translation>
    </message>
    <message>
      <source>The reading models are damaged. Remove them in Settings and download them again.</source>
      <translation>语义模型已损坏，请在“设置”中删除后重新下载。</translation>
    </message>
    <message>
      <source>The report says</source>
      <translation>报告中的说明</translation>
    </message>
    <message>
      <source>The request is empty. Say what you want done.</source>
      <translation>请先输入要做什么。</translation>
    </message>
    <message>
      <source>The result has nothing to check. Add a true figure, or who noticed the change.</source>
      <translation>结果不够具体，请补充真实数据或他人的反馈。</translation>
    </message>
    <message>
      <source>The result is concrete.</source>
      <translation>结果很具体。</translation>
    </message>
    <message>
      <source>The resume already has that.</source>
      <translation>简历里已经有了。</translation>
    </message>
    <message>
      <source>The resume already meets the page target of {pages}.</source>
      <translation>简历已在 {pages} 页以内。</translation>
    </message>
    <message>
      <source>The resume already says all that it can for this posting.</source>
      <translation>针对该职位，现有经历都已充分体现。</translation>
    </message>
    <message>
      <source>The resume as a whole</source>
      <translation>整份简历</translation>
    </message>
    <message>
      <source>The resume does not say that you hold it yet.</source>
      <translation>简历未写明已经取得。</translation>
    </message>
    <message>
      <source>The resume does not say when you graduate. Add the date.</source>
      <translation>简历没有写毕业时间，请补上。</translation>
    </message>
    <message>
      <source>The resume does not say which degree this is.</source>
      <translation>简历未写明学历层次。</translation>
    </message>
    <message>
      <source>The resume does not say. Expect to be asked.</source>
      <translation>简历中未提及，招聘方可能会问到。</translation>
    </message>
    <message>
      <source>The resume gives only a beginner's level.</source>
      <translation>简历写的只是入门水平。</translation>
    </message>
    <message>
      <source>The resume gives {year} as your year of graduation.</source>
      <translation>简历上的毕业年份是 {year} 年。</translation>
    </message>
    <message>
      <source>The resume has changed since this letter was drafted. Choose Draft again.</source>
      <translation>起草之后简历有改动，请点击“重新起草”。</translation>
    </message>
    <message>
      <source>The resume is already in that language.</source>
      <translation>简历已经是该语言。</translation>
    </message>
    <message>
      <source>The resume is empty. Fill in a name or a section before you export it.</source>
      <translation>简历是空的。请先填写姓名或一个模块再导出。</translation>
    </message>
    <message>
      <source>The resume is written in it.</source>
      <translation>简历就是用该语言写的。</translation>
    </message>
    <message>
      <source>The resume itself</source>
      <translation>简历本身</translation>
    </message>
    <message>
      <source>The resume names it.</source>
      <translation>简历中已写明。</translation>
    </message>
    <message>
      <source>The resume names no education. Add yours.</source>
      <translation>简历没有教育经历，请补充。</translation>
    </message>
    <message>
      <source>The resume names no job. Projects or placements may do.</source>
      <translation>简历中没有工作经历，项目或实习经历或许也算。</translation>
    </message>
    <message>
      <source>The resume names this degree or a higher one.</source>
      <translation>简历上的学历已达到要求。</translation>
    </message>
    <message>
      <source>The resume says otherwise.</source>
      <translation>简历上的信息与此不符。</translation>
    </message>
    <message>
      <source>The resume says that it is no longer valid.</source>
      <translation>简历显示已失效。</translation>
    </message>
    <message>
      <source>The resume says that you need sponsorship.</source>
      <translation>简历写明你需要签证担保。</translation>
    </message>
    <message>
      <source>The resume says too little to judge. Answering these would fill it.</source>
      <translation>简历内容太少，暂时无法评估。可以参考以下问题补充。</translation>
    </message>
    <message>
      <source>The resume shows everything that the posting asks for.</source>
      <translation>职位的各项要求在简历中都有体现。</translation>
    </message>
    <message>
      <source>The resume states your status. Check that it fits the country.</source>
      <translation>简历写明了你的身份，请确认是否适用于该国家或地区。</translation>
    </message>
    <message>
      <source>The run failed unexpectedly. Its finished cards are kept. Try again.</source>
      <translation>运行意外失败，已生成的建议仍会保留。请重试。</translation>
    </message>
    <message>
      <source>The scenario “{name}” is in use.</source>
      <translation>正在使用场景“{name}”。</translation>
    </message>
    <message>
      <source>The scenario “{name}” was deleted.</source>
      <translation>已删除场景“{name}”。</translation>
    </message>
    <message>
      <source>The status “{value}” was read as {status}.</source>
      <translation>状态“{value}”已识别为“{status}”。</translation>
    </message>
    <message>
      <source>The template has no instruction. Say first what the model is to do.</source>
      <translation>模板缺少指令，请先写明要模型做什么。</translation>
    </message>
    <message>
      <source>The template is as it came with the app.</source>
      <translation>模板已恢复为默认内容。</translation>
    </message>
    <message>
      <source>The template, font, colour and margins are in the Design tab, on the left.</source>
      <translation>模板、字体、颜色和页边距可在左侧的“排版”标签页中调整。</translation>
    </message>
    <message>
      <source>The term does not sit naturally in it.</source>
      <translation>关键词放在这里不通顺。</translation>
    </message>
    <message>
      <source>The text box that begins “{text}” has more text now. Check that it still fits.</source>
      <translation>以“{text}”开头的文本框内容变多了，请检查是否仍能完整显示。</translation>
    </message>
    <message>
      <source>The text has grown: open the file and check that it still fits.</source>
      <translation>文字变多了，请打开文件检查是否仍能排下。</translation>
    </message>
    <message>
      <source>The text is empty. Type the wording that you want, or reject the card.</source>
      <translation>内容不能为空。请输入想要的写法，或拒绝这条建议。</translation>
    </message>
    <message>
      <source>The text is longer than {limit} characters. Keep only the resume.</source>
      <translation>文本超过 {limit} 个字符。请只保留简历部分。</translation>
    </message>
    <message>
      <source>The text was recognised from a picture. Check names and numbers.</source>
      <translation>文字由图片识别而来，请核对名称和数字。</translation>
    </message>
    <message>
      <source>The trash is empty.</source>
      <translation>回收站是空的。</translation>
    </message>
    <message>
      <source>The versions with the most responses.</source>
      <translation>收到回复最多的几个版本。</translation>
    </message>
    <message>
      <source>The voice of rewritten bullets.</source>
      <translation>改写要点时采用的语气。</translation>
    </message>
    <message>
      <source>The whole resume</source>
      <translation>整份简历</translation>
    </message>
    <message>
      <source>The window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <source>The window needs system libraries that are missing. On Debian or Ubuntu: sudo apt install {packages}</source>
      <translation>缺少窗口所需的系统库。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
    </message>
    <message>
      <source>The window needs these. On Debian or Ubuntu: sudo apt install {names}</source>
      <translation>窗口需要这些库。在 Debian 或 Ubuntu 上请运行：sudo apt install {names}</translation>
    </message>
    <message>
      <source>The {name} needed too much memory and was stopped.</source>
      <translation>{name}占用内存过多，已被中止。</translation>
    </message>
    <message>
      <source>The {name} stopped unexpectedly. Try again.</source>
      <translation>{name}意外停止。请重试。</translation>
    </message>
    <message>
      <source>The {name} took too long and was stopped. Try again.</source>
      <translation>{name}耗时过长，已被中止。请重试。</translation>
    </message>
    <message>
      <source>Then paste a job posting, and accept or reject each suggestion. Your resume stays on this computer.</source>
      <translation>再粘贴职位描述，逐条采纳或拒绝建议。简历只保存在本机。</translation>
    </message>
    <message>
      <source>There are no bullets to try this on. Import a resume first.</source>
      <translation>没有可供试用的要点。请先导入简历。</translation>
    </message>
    <message>
      <source>There are {months} months between {earlier} and {later}.</source>
      <translation>{earlier}与{later}之间相隔 {months} 个月。</translation>
    </message>
    <message>
      <source>There is a server of this name already. Choose another name.</source>
      <translation>已有同名服务器。请换一个名称。</translation>
    </message>
    <message>
      <source>There is no Education section. Add your highest degree or training.</source>
      <translation>缺少教育经历，请添加最高学历或培训经历。</translation>
    </message>
    <message>
      <source>There is no Skills section. Recruiters search for the tools that you know.</source>
      <translation>缺少技能模块。招聘方常按工具和技能搜索简历。</translation>
    </message>
    <message>
      <source>There is no backup yet. The first is made once you have a resume.</source>
      <translation>还没有备份。有了简历后会自动创建。</translation>
    </message>
    <message>
      <source>There is no backup yet. `resume-agent data backup` makes one.</source>
      <translation>还没有备份。可运行 `resume-agent data backup` 创建。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. Without one, use a command such as `resume-agent tailor RESUME POSTING --accept-all -o out.pdf`; `--help` lists them all.</source>
      <translation>没有可用于打开窗口的显示环境。可改用命令，例如 `resume-agent tailor RESUME POSTING --accept-all -o out.pdf`；`--help` 会列出所有命令。</translation>
    </message>
    <message>
      <source>There is no experience. Add a job, an internship or a project.</source>
      <translation>缺少经历，请添加工作、实习或项目经历。</translation>
    </message>
    <message>
      <source>There is no good backup. If you once exported your data, restore that file.</source>
      <translation>没有可用的备份。如果之前导出过数据，可从导出文件恢复。</translation>
    </message>
    <message>
      <source>There is no good backup. Restore an export with `resume-agent data restore FILE`, or start again with `resume-agent data recover --empty`. The damaged file is kept.</source>
      <translation>没有可用的备份。可运行 `resume-agent data restore FILE` 从导出文件恢复，或运行 `resume-agent data recover --empty` 重新开始。损坏的文件会保留。</translation>
    </message>
    <message>
      <source>There is no interview or reminder to export. Add one to an application first.</source>
      <translation>没有可导出的面试或提醒。请先在投递记录中添加。</translation>
    </message>
    <message>
      <source>There is no model “{choice}”. Name a GGUF file or one of: {ids}, none.</source>
      <translation>没有模型“{choice}”。请指定 GGUF 文件，或从中选择：{ids}、none。</translation>
    </message>
    <message>
      <source>There is no posting to compare with. Paste one in the Posting tab.</source>
      <translation>还没有添加职位，请先在“职位描述”标签页中粘贴。</translation>
    </message>
    <message>
      <source>There is no posting yet. Paste one in the Posting tab and press Read posting.</source>
      <translation>还没有添加职位。请在“职位描述”标签页中粘贴，再点击“解析职位”。</translation>
    </message>
    <message>
      <source>There is no prompt template “{name}”. Choose one of {known}.</source>
      <translation>没有名为“{name}”的提示词模板。可选：{known}。</translation>
    </message>
    <message>
      <source>There is no scenario “{name}”. Give it a setting of its own first.</source>
      <translation>没有场景“{name}”。请先为它添加一项设置。</translation>
    </message>
    <message>
      <source>There is no server “{name}”. Add it in Settings.</source>
      <translation>没有服务器“{name}”。请在“设置”中添加。</translation>
    </message>
    <message>
      <source>There is no setting “{key}”. The nearest is “{nearest}”.</source>
      <translation>没有设置项“{key}”。最接近的是“{nearest}”。</translation>
    </message>
    <message>
      <source>There is no summary. “Write a summary” makes one from your bullets.</source>
      <translation>缺少个人简介。点击“撰写个人简介”，可根据现有经历生成。</translation>
    </message>
    <message>
      <source>There is no task “{name}”. Choose one of: {tasks}.</source>
      <translation>没有任务“{name}”。可选：{tasks}。</translation>
    </message>
    <message>
      <source>There is no template “{name}”. Choose one of: {names}.</source>
      <translation>没有名为“{name}”的模板。可选：{names}。</translation>
    </message>
    <message>
      <source>There is no version “{id}”. `resume-agent versions` lists them.</source>
      <translation>没有版本“{id}”。可运行 `resume-agent versions` 查看所有版本。</translation>
    </message>
    <message>
      <source>There is nothing left to ask for this posting.</source>
      <translation>该职位没有需要确认的问题了。</translation>
    </message>
    <message>
      <source>There is nothing new to sum up. Add a job with bullets that name your skills.</source>
      <translation>暂无可概括的新内容。请先添加工作经历，并在要点中写明用到的技能。</translation>
    </message>
    <message>
      <source>These are in the trash.</source>
      <translation>以下简历在回收站中。</translation>
    </message>
    <message>
      <source>These are tried in order, and then rules alone. You are told when that happens.</source>
      <translation>依次尝试这些模型，都不可用则改用规则。切换时会有提示。</translation>
    </message>
    <message>
      <source>These differences could be chance.</source>
      <translation>这些差异可能只是偶然。</translation>
    </message>
    <message>
      <source>These do least for this posting:</source>
      <translation>这几条对这个职位帮助最小：</translation>
    </message>
    <message>
      <source>These names may have been misread: {names}</source>
      <translation>以下名称可能识别有误：{names}</translation>
    </message>
    <message>
      <source>These need attention: {subjects}.</source>
      <translation>以下各项需要处理：{subjects}。</translation>
    </message>
    <message>
      <source>These open weakly. Start with what you did.</source>
      <translation>这些要点开头不够有力，建议直接写做了什么。</translation>
    </message>
    <message>
      <source>These resumes are no longer linked.</source>
      <translation>已取消关联。</translation>
    </message>
    <message>
      <source>These say least about your results:</source>
      <translation>这几条最看不出成果：</translation>
    </message>
    <message>
      <source>These statuses are in the sheet's own words. Check how each will be read.</source>
      <translation>以下状态不是标准写法，请确认对应关系。</translation>
    </message>
    <message>
      <source>These suggestions were not useful</source>
      <translation>这些建议没帮助</translation>
    </message>
    <message>
      <source>These suggestions were useful</source>
      <translation>这些建议有帮助</translation>
    </message>
    <message>
      <source>These versions meet the same requirements.</source>
      <translation>这些版本满足的要求相同。</translation>
    </message>
    <message>
      <source>These versions read the same.</source>
      <translation>这些版本内容相同。</translation>
    </message>
    <message>
      <source>They ask for {term}, which you can show.</source>
      <translation>职位要求{term}，你正好有相关经历。</translation>
    </message>
    <message>
      <source>Thinking of a follow-up</source>
      <translation>正在构思追问</translation>
    </message>
    <message>
      <source>Thinking of questions</source>
      <translation>正在构思问题</translation>
    </message>
    <message>
      <source>This JSON file is not a JSON Resume. Choose another file.</source>
      <translation>此 JSON 文件不是 JSON Resume 格式。请选择其他文件。</translation>
    </message>
    <message>
      <source>This PDF is damaged or incomplete. Download or export it again.</source>
      <translation>PDF 已损坏或不完整。请重新下载或导出。</translation>
    </message>
    <message>
      <source>This PDF is encrypted with a password. Save a copy without one and import that.</source>
      <translation>PDF 设有密码。请另存一份没有密码的副本，再导入。</translation>
    </message>
    <message>
      <source>This Word file is damaged. Ask your mentor to save it again.</source>
      <translation>Word 文件已损坏。请导师重新保存。</translation>
    </message>
    <message>
      <source>This Word file is damaged. Open it in Word and save it again as DOCX or PDF.</source>
      <translation>Word 文件已损坏。请用 Word 打开，重新保存为 DOCX 或 PDF。</translation>
    </message>
    <message>
      <source>This ZIP file is not a LinkedIn data export. Unpack it and import the resume inside.</source>
      <translation>此 ZIP 文件不是领英导出的数据。请解压后导入其中的简历。</translation>
    </message>
    <message>
      <source>This address is on this computer.</source>
      <translation>此地址指向本机。</translation>
    </message>
    <message>
      <source>This app</source>
      <translation>通用</translation>
    </message>
    <message>
      <source>This app is older than your data</source>
      <translation>应用版本过低，无法打开数据</translation>
    </message>
    <message>
      <source>This application has no resume yet. Attach the one that you sent on the Jobs page.</source>
      <translation>这条投递记录还没有关联简历，请先在“投递”页添加。</translation>
    </message>
    <message>
      <source>This cannot be undone, so nothing was deleted. Add --yes to go ahead.</source>
      <translation>此操作无法撤销，因此未删除任何内容。如要继续，请加上 --yes。</translation>
    </message>
    <message>
      <source>This computer has {present} of memory. With the app and the system, about {needed} is needed, so it may be very slow or fail.</source>
      <translation>本机内存为 {present}，而模型加上本应用和系统约需 {needed}，可能运行缓慢或失败。</translation>
    </message>
    <message>
      <source>This copy is in use.</source>
      <translation>正在使用此副本。</translation>
    </message>
    <message>
      <source>This deletes every resume, version, job, memory, setting and backup, and your servers' keys. It cannot be undone.</source>
      <translation>这将删除所有简历、版本、投递记录、记忆、设置和备份，以及服务器密钥，且无法撤销。</translation>
    </message>
    <message>
      <source>This draft removed it, or what holds it.</source>
      <translation>此草稿已删除该内容或其所在的部分。</translation>
    </message>
    <message>
      <source>This erases it from the database, the search index and the caches, and cannot be undone.</source>
      <translation>将从数据库、搜索索引和缓存中彻底清除，且无法撤销。</translation>
    </message>
    <message>
      <source>This file is damaged or incomplete. Download or save it again.</source>
      <translation>文件已损坏或不完整。请重新下载或保存。</translation>
    </message>
    <message>
      <source>This file is damaged or is not really a {kind} file. Export it again.</source>
      <translation>文件已损坏，或并非真正的 {kind} 文件。请重新导出。</translation>
    </message>
    <message>
      <source>This file is damaged, or of a kind that cannot be read. Save it as DOCX or PDF and import that.</source>
      <translation>此文件已损坏，或属于无法读取的类型。请另存为 DOCX 或 PDF 后再导入。</translation>
    </message>
    <message>
      <source>This file is encrypted with a password. Save a copy without one and import that.</source>
      <translation>文件设有密码。请另存一份没有密码的副本，再导入。</translation>
    </message>
    <message>
      <source>This file is not a copy of the open resume. Open the resume that it was made from.</source>
      <translation>此文件不是当前简历的审阅稿。请打开生成它的那份简历。</translation>
    </message>
    <message>
      <source>This file is not text. In your spreadsheet, save it as “CSV UTF-8”.</source>
      <translation>这不是文本文件。请在表格软件中另存为“CSV UTF-8”。</translation>
    </message>
    <message>
      <source>This fills as you give applications a channel.</source>
      <translation>为投递记录填写渠道后，这里会显示统计。</translation>
    </message>
    <message>
      <source>This fills as you note why an application was rejected.</source>
      <translation>记下未通过的原因后，这里会显示统计。</translation>
    </message>
    <message>
      <source>This fills as you record which resume each company got.</source>
      <translation>记录每家公司收到的简历后，这里就会有数据。</translation>
    </message>
    <message>
      <source>This is a LinkedIn data export, not a document. Use a PDF, DOCX, HTML or text file.</source>
      <translation>这是领英导出的数据包，请改用 PDF、DOCX、HTML 或文本文件。</translation>
    </message>
    <message>
      <source>This is how you last worded it yourself.</source>
      <translation>这是你上次自己改的写法。</translation>
    </message>
    <message>
      <source>This is not a DOCX file. Ask your mentor to save their copy as DOCX, with its comments.</source>
      <translation>这不是 DOCX 文件。请导师把审阅稿连同批注保存为 DOCX。</translation>
    </message>
    <message>
      <source>This is not a kind of file that can be read. Use PDF, DOCX, text, JSON, PNG or JPEG.</source>
      <translation>无法读取这类文件。请使用 PDF、DOCX、文本、JSON、PNG 或 JPEG。</translation>
    </message>
    <message>
      <source>This is the version's text. Save a copy to open the file itself.</source>
      <translation>这是该版本的文本。保存副本后可打开文件本身。</translation>
    </message>
    <message>
      <source>This llama.cpp needs a newer processor. Add a model server in Settings, or go on without a model.</source>
      <translation>当前的 llama.cpp 需要更新型号的处理器。可在“设置”中添加模型服务器，或不用模型继续使用。</translation>
    </message>
    <message>
      <source>This looks like a duplicate of your application to {name}.</source>
      <translation>可能与投递记录“{name}”重复。</translation>
    </message>
    <message>
      <source>This looks like a duplicate of {name} ({state}).</source>
      <translation>可能与“{name}”（{state}）重复。</translation>
    </message>
    <message>
      <source>This may be the end of the text above it.</source>
      <translation>这可能是上一段文字的结尾。</translation>
    </message>
    <message>
      <source>This may be the start of another job.</source>
      <translation>这可能是另一段工作经历的开头。</translation>
    </message>
    <message>
      <source>This picture is damaged or incomplete. Scan or save it again.</source>
      <translation>图片已损坏或不完整。请重新扫描或保存。</translation>
    </message>
    <message>
      <source>This posting matches “{name}”, which is on your list to avoid.</source>
      <translation>该职位涉及“{name}”，你已将其设为“不考虑”。</translation>
    </message>
    <message>
      <source>This resume has no Word file. Import a DOCX, or choose My original in the Design tab to give it one.</source>
      <translation>这份简历没有 Word 原稿。请导入 DOCX，或在“排版”标签页中选择“我的原稿”并指定文件。</translation>
    </message>
    <message>
      <source>This run was on a file and was not saved. Run the command again.</source>
      <translation>这次运行针对的是文件，没有保存。请重新运行命令。</translation>
    </message>
    <message>
      <source>This shows the text in another template.</source>
      <translation>当前以其他模板显示内容。</translation>
    </message>
    <message>
      <source>This tells what you usually do. One real occasion is more convincing.</source>
      <translation>这里讲的是平时的做法。举一件真实的事更有说服力。</translation>
    </message>
    <message>
      <source>This template has two columns, and a parser that reads across the page will mix them. For an online application, choose a template with one column.</source>
      <translation>此模板为双栏，按行读取的招聘系统会把两栏混在一起。网申时请选择单栏模板。</translation>
    </message>
    <message>
      <source>This template needs more than a bullet. Save it, then use its tool.</source>
      <translation>此模板无法用单条要点试用。请先保存，再使用对应的工具。</translation>
    </message>
    <message>
      <source>This text and its answer need {tokens} tokens, and {name} takes {size}. Shorten the text, or raise the context size in Settings.</source>
      <translation>这段文字及其回答需要 {tokens} 个词元，而 {name} 只能容纳 {size} 个。请缩短文字，或在“设置”中调高上下文长度。</translation>
    </message>
    <message>
      <source>This text found no place and was left out: {texts}</source>
      <translation>以下文字无法归类，未被导入：{texts}</translation>
    </message>
    <message>
      <source>This text is too long for {name}. Shorten it, or choose another model.</source>
      <translation>这段文字对 {name} 来说太长。请缩短，或选择其他模型。</translation>
    </message>
    <message>
      <source>This workbook is damaged or has a password. Save it again as XLSX or CSV.</source>
      <translation>此工作簿已损坏或设有密码。请重新保存为 XLSX 或 CSV。</translation>
    </message>
    <message>
      <source>This would help: “{bullet}”</source>
      <translation>可以用上这条经历：“{bullet}”</translation>
    </message>
    <message>
      <source>Those that you favour or avoid.</source>
      <translation>优先考虑或不考虑的行业和公司。</translation>
    </message>
    <message>
      <source>Tick up to {count} versions to compare them.</source>
      <translation>勾选最多 {count} 个版本进行比较。</translation>
    </message>
    <message>
      <source>Tighten the layout, then propose what to shorten or hide to meet your page target.</source>
      <translation>先收紧排版，再给出精简或隐藏建议，把简历压缩到目标页数。</translation>
    </message>
    <message>
      <source>Tightens spacing, margins and type size, within readable bounds.</source>
      <translation>在不影响阅读的前提下，收紧间距、页边距和字号。</translation>
    </message>
    <message>
      <source>Tightens the design. If that is not enough, you get suggestions to review.</source>
      <translation>先收紧排版；仍然超页时，再给出删减建议。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>待确认</translation>
    </message>
    <message>
      <source>To check: {count}. Click a field to see where it came from.</source>
      <translation>有 {count} 处待核对。点击字段可查看它在原件中的位置。</translation>
    </message>
    <message>
      <source>To confirm</source>
      <translation>待确认</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>未开始</translation>
    </message>
    <message>
      <source>To keep the design of your Word file, choose My original.</source>
      <translation>如需保留 Word 文件原有的排版，请选择“我的原稿”。</translation>
    </message>
    <message>
      <source>To review: {count}</source>
      <translation>{count} 条待处理</translation>
    </message>
    <message>
      <source>To select several, click with Ctrl or Shift.</source>
      <translation>按住 Ctrl 或 Shift 点击可多选。</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今天</translation>
    </message>
    <message>
      <source>Token budget</source>
      <translation>词元预算</translation>
    </message>
    <message>
      <source>Tone</source>
      <translation>语气</translation>
    </message>
    <message>
      <source>Too few for a rate</source>
      <translation>样本太少，暂不计算比例</translation>
    </message>
    <message>
      <source>Too few to compare. A rate is drawn from {count} applications on.</source>
      <translation>样本太少，暂时无法比较。投递满 {count} 次后显示回复率。</translation>
    </message>
    <message>
      <source>Too little experience</source>
      <translation>经验不足</translation>
    </message>
    <message>
      <source>Too little to score</source>
      <translation>内容太少，无法评分</translation>
    </message>
    <message>
      <source>Too long</source>
      <translation>太长</translation>
    </message>
    <message>
      <source>Too long to skim. Shorten it or split it in two.</source>
      <translation>太长，不便快速浏览，建议精简或拆成两条。</translation>
    </message>
    <message>
      <source>Too thin to score</source>
      <translation>内容太少，无法评分</translation>
    </message>
    <message>
      <source>Tool or product</source>
      <translation>工具或产品</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>翻译</translation>
    </message>
    <message>
      <source>Translated</source>
      <translation>翻译版</translation>
    </message>
    <message>
      <source>Translated from {name}</source>
      <translation>译自“{name}”</translation>
    </message>
    <message>
      <source>Translating</source>
      <translation>翻译简历</translation>
    </message>
    <message>
      <source>Translating needs a model that knows Chinese too, such as SmolLM3. Get it under Settings › Models.</source>
      <translation>翻译需要支持中文的模型，如 SmolLM3。请到“设置 › 模型”下载。</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>回收站</translation>
    </message>
    <message>
      <source>Trash…</source>
      <translation>回收站…</translation>
    </message>
    <message>
      <source>Treat the section as: {kind}</source>
      <translation>将模块设为：{kind}</translation>
    </message>
    <message>
      <source>Tried in order when the model fails. Rules always come last.</source>
      <translation>模型出错时依次尝试，都不可用则改用规则。</translation>
    </message>
    <message>
      <source>Tried on</source>
      <translation>检查对象</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Try fewer or other words.</source>
      <translation>请减少或更换关键词。</translation>
    </message>
    <message>
      <source>Try on my bullets</source>
      <translation>用我的要点试试</translation>
    </message>
    <message>
      <source>Try on this resume</source>
      <translation>在当前简历上试用</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <source>Trying the settings</source>
      <translation>正在试用设置</translation>
    </message>
    <message>
      <source>Turn an answer into a bullet</source>
      <translation>把回答写成要点</translation>
    </message>
    <message>
      <source>Turn what you confirmed into bullets.</source>
      <translation>把你确认的内容写成要点。</translation>
    </message>
    <message>
      <source>Two servers have the same name</source>
      <translation>有两个服务器重名</translation>
    </message>
    <message>
      <source>Type and page</source>
      <translation>字体与页面</translation>
    </message>
    <message>
      <source>Type the question first.</source>
      <translation>请先输入问题。</translation>
    </message>
    <message>
      <source>Type what you want to do</source>
      <translation>输入要执行的操作</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>美式信纸（Letter）</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>Understand a request</source>
      <translation>理解请求</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo: {label}</source>
      <translation>撤销：{label}</translation>
    </message>
    <message>
      <source>Undoing</source>
      <translation>正在撤销</translation>
    </message>
    <message>
      <source>Unlink from “{name}”</source>
      <translation>取消与“{name}”的关联</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Untitled application</source>
      <translation>未命名投递</translation>
    </message>
    <message>
      <source>Untitled posting</source>
      <translation>未命名职位</translation>
    </message>
    <message>
      <source>Untitled resume</source>
      <translation>未命名简历</translation>
    </message>
    <message>
      <source>Untitled section</source>
      <translation>未命名模块</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Use a GGUF file…</source>
      <translation>使用 GGUF 文件…</translation>
    </message>
    <message>
      <source>Use my answers</source>
      <translation>根据回答补写</translation>
    </message>
    <message>
      <source>Use only names, numbers, text, + - * /, comparisons, in, and, or, not.</source>
      <translation>只能使用变量名、数字、文本、+ - * /、比较运算以及 in、and、or、not。</translation>
    </message>
    <message>
      <source>Use the graphics card</source>
      <translation>使用显卡</translation>
    </message>
    <message>
      <source>Use the open resume</source>
      <translation>使用当前简历</translation>
    </message>
    <message>
      <source>Use the posting's words for what you already show: {terms}.</source>
      <translation>已有的经历改用职位描述里的说法：{terms}。</translation>
    </message>
    <message>
      <source>Use this copy</source>
      <translation>使用此副本</translation>
    </message>
    <message>
      <source>Use this posting</source>
      <translation>使用该职位</translation>
    </message>
    <message>
      <source>Use this resume</source>
      <translation>使用这份简历</translation>
    </message>
    <message>
      <source>Use this wording</source>
      <translation>采用此写法</translation>
    </message>
    <message>
      <source>Use your template for it</source>
      <translation>使用指定的模板</translation>
    </message>
    <message>
      <source>Use your term</source>
      <translation>改用指定说法</translation>
    </message>
    <message>
      <source>Used in a job or project.</source>
      <translation>在工作或项目中用过。</translation>
    </message>
    <message>
      <source>Uses a more exact verb.</source>
      <translation>改用更准确的动词。</translation>
    </message>
    <message>
      <source>Uses the active voice.</source>
      <translation>改用主动语态。</translation>
    </message>
    <message>
      <source>Usually comes with {term}.</source>
      <translation>要求{term}的职位通常也看重此项。</translation>
    </message>
    <message>
      <source>Verbs</source>
      <translation>动词使用</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Version: {name}</source>
      <translation>版本：{name}</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Versions found: {count}</source>
      <translation>找到 {count} 个版本</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>View the file</source>
      <translation>查看文件</translation>
    </message>
    <message>
      <source>View the text</source>
      <translation>查看文本</translation>
    </message>
    <message>
      <source>Views of the file</source>
      <translation>文件视图</translation>
    </message>
    <message>
      <source>Waiting its turn</source>
      <translation>排队中</translation>
    </message>
    <message>
      <source>Warning: {text}</source>
      <translation>注意：{text}</translation>
    </message>
    <message>
      <source>Was this “{term}”?</source>
      <translation>这算是“{term}”吗？</translation>
    </message>
    <message>
      <source>Weights: {parts}.</source>
      <translation>权重：{parts}。</translation>
    </message>
    <message>
      <source>What</source>
      <translation>事项</translation>
    </message>
    <message>
      <source>What a parser sees</source>
      <translation>招聘系统识别结果</translation>
    </message>
    <message>
      <source>What a recruiter may notice</source>
      <translation>招聘方可能留意的地方</translation>
    </message>
    <message>
      <source>What changed, and how do you know?</source>
      <translation>结果如何？有什么依据？</translation>
    </message>
    <message>
      <source>What did they ask? What went well, and where did you struggle?</source>
      <translation>面试官问了什么？哪里答得好，哪里比较吃力？</translation>
    </message>
    <message>
      <source>What did you do as {job}, and what came of it?</source>
      <translation>担任{job}期间做了什么，有什么成果？</translation>
    </message>
    <message>
      <source>What did you do on a usual day? Say how many or how often, if you know.</source>
      <translation>日常主要做什么？记得的话，说说数量或频率。</translation>
    </message>
    <message>
      <source>What did you do, step by step?</source>
      <translation>具体是怎么一步步做的？</translation>
    </message>
    <message>
      <source>What did you do? For example: “add that I trained 8 new hires”.</source>
      <translation>具体做了什么？例如：“加一条：培训过 8 名新员工”。</translation>
    </message>
    <message>
      <source>What did you enjoy discussing?</source>
      <translation>面试中哪个话题聊得最投机？</translation>
    </message>
    <message>
      <source>What did you make better, or get trusted with? What came of it?</source>
      <translation>改进过什么，或承担过什么重要任务？结果如何？</translation>
    </message>
    <message>
      <source>What did you study, where, and when?</source>
      <translation>学的是什么专业？在哪所学校？哪年入学、哪年毕业？</translation>
    </message>
    <message>
      <source>What did you yourself have to achieve?</source>
      <translation>你个人的目标是什么？</translation>
    </message>
    <message>
      <source>What did you yourself make or do?</source>
      <translation>你本人具体做了什么？</translation>
    </message>
    <message>
      <source>What does it say now, and what should it say? For example: “it was 12, not 9”.</source>
      <translation>要把什么改成什么？例如：“是 12，不是 9”。</translation>
    </message>
    <message>
      <source>What is true</source>
      <translation>实际情况</translation>
    </message>
    <message>
      <source>What it rests on</source>
      <translation>内容依据</translation>
    </message>
    <message>
      <source>What shall I stress? For example: “emphasize leadership”.</source>
      <translation>要突出什么？例如：“突出领导力”。</translation>
    </message>
    <message>
      <source>What should I cut?</source>
      <translation>该删什么？</translation>
    </message>
    <message>
      <source>What should it say? Put the words in quotation marks.</source>
      <translation>要写成什么？请用引号标出。</translation>
    </message>
    <message>
      <source>What the app has learned from you. It is stored on this computer only.</source>
      <translation>根据你的使用习惯积累的记忆，仅保存在本机。</translation>
    </message>
    <message>
      <source>What to rank</source>
      <translation>排名对象</translation>
    </message>
    <message>
      <source>What would help most</source>
      <translation>优先改进</translation>
    </message>
    <message>
      <source>What would they ask next?</source>
      <translation>面试官会怎么追问？</translation>
    </message>
    <message>
      <source>When</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>When did you start and finish as {job}?</source>
      <translation>担任{job}的起止时间是什么？</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>所属经历</translation>
    </message>
    <message>
      <source>Where and when, and what was at stake?</source>
      <translation>当时是什么情况？为什么重要？</translation>
    </message>
    <message>
      <source>Where have you worked, interned or volunteered, and when?</source>
      <translation>有哪些工作、实习或志愿服务经历？分别在什么时候？</translation>
    </message>
    <message>
      <source>Where models are downloaded from, if huggingface.co is out of reach. In mainland China, try https://hf-mirror.com.</source>
      <translation>无法访问 huggingface.co 时，从这个地址下载模型。在中国大陆可以试试 https://hf-mirror.com。</translation>
    </message>
    <message>
      <source>Where the last export went. If empty, your Documents folder.</source>
      <translation>上次导出的位置。留空则使用“文档”文件夹。</translation>
    </message>
    <message>
      <source>Where you are now</source>
      <translation>目前身份</translation>
    </message>
    <message>
      <source>Where your data is</source>
      <translation>数据位置</translation>
    </message>
    <message>
      <source>Where, with whom, what to bring</source>
      <translation>地点、联系人、需带材料</translation>
    </message>
    <message>
      <source>Which bullet? Click it in the editor, then ask again.</source>
      <translation>是哪条要点？请先在编辑器中点选，再试一次。</translation>
    </message>
    <message>
      <source>Which bullet? Describe it, or click it in the editor.</source>
      <translation>是哪条要点？请描述一下，或在编辑器中点选。</translation>
    </message>
    <message>
      <source>Which comes first?</source>
      <translation>日和月哪个在前？</translation>
    </message>
    <message>
      <source>Which model does what</source>
      <translation>模型分工</translation>
    </message>
    <message>
      <source>Which one do you mean?</source>
      <translation>是指哪一个？</translation>
    </message>
    <message>
      <source>Which piece of coursework taught you most? What did you do in it?</source>
      <translation>哪项课程作业让你收获最大？你在其中做了什么？</translation>
    </message>
    <message>
      <source>Which project or course are you proudest of, and what was your part?</source>
      <translation>最有成就感的项目或课程是什么？你承担了哪部分？</translation>
    </message>
    <message>
      <source>Which resume did they get?</source>
      <translation>投递的是哪份简历？</translation>
    </message>
    <message>
      <source>Which resume did they get? It is saved as a version, as it stands now.</source>
      <translation>投递的是哪份简历？将按当前内容保存为一个版本。</translation>
    </message>
    <message>
      <source>Which skill shall I add?</source>
      <translation>要添加哪项技能？</translation>
    </message>
    <message>
      <source>Which skills and projects to stress for a kind of job.</source>
      <translation>每类岗位应侧重哪些技能和项目。</translation>
    </message>
    <message>
      <source>Which suggestion? Give its number, from 1 to {count}.</source>
      <translation>是哪条建议？请输入序号（1 到 {count}）。</translation>
    </message>
    <message>
      <source>Which term? Put it in quotation marks.</source>
      <translation>是哪个词？请用引号标出。</translation>
    </message>
    <message>
      <source>Which tools or skills did you use? Separate them with commas.</source>
      <translation>用到了哪些工具或技能？请用逗号分隔。</translation>
    </message>
    <message>
      <source>While this is off, no decision is recorded. What was learned before still applies.</source>
      <translation>关闭后不再记录你的选择，已学到的偏好仍然有效。</translation>
    </message>
    <message>
      <source>Who used it, or what came of it?</source>
      <translation>有哪些人在用？取得了什么成果？</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>备份类型</translation>
    </message>
    <message>
      <source>Why is the verdict wrong?</source>
      <translation>这个结论错在哪里？</translation>
    </message>
    <message>
      <source>Why it changed</source>
      <translation>修改原因</translation>
    </message>
    <message>
      <source>Why it says this</source>
      <translation>查看修改原因</translation>
    </message>
    <message>
      <source>Why rejected</source>
      <translation>未通过原因</translation>
    </message>
    <message>
      <source>Why they may ask: {why}</source>
      <translation>考察点：{why}</translation>
    </message>
    <message>
      <source>Why this employer? One sentence that only you could write.</source>
      <translation>为什么选择这家单位？用一句话写出你自己的理由。</translation>
    </message>
    <message>
      <source>With a language model, the app rewords your resume for each job and writes your summary.</source>
      <translation>下载语言模型后，可按职位改写简历、撰写个人简介。</translation>
    </message>
    <message>
      <source>With its models, the app finds what your resume shows in other words, rewords it for each job and writes your summary, all on this computer.</source>
      <translation>下载模型后，可识别说法不同的经历、按职位改写简历、撰写个人简介，全程在本机完成。</translation>
    </message>
    <message>
      <source>With the reading models, the app finds what your resume shows in other words than the posting's.</source>
      <translation>下载语义模型后，即使简历与职位描述说法不同，也能找到对应的经历。</translation>
    </message>
    <message>
      <source>With your change</source>
      <translation>改动后</translation>
    </message>
    <message>
      <source>Withdrawn</source>
      <translation>已撤回</translation>
    </message>
    <message>
      <source>Without the reading models, every new word is a stretch. Run: resume-agent models get reading</source>
      <translation>未安装语义模型，新增的词都会标为待确认。请运行：resume-agent models get reading</translation>
    </message>
    <message>
      <source>Without {words}</source>
      <translation>删去了“{words}”</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>词语</translation>
    </message>
    <message>
      <source>Word (DOCX), to edit</source>
      <translation>Word（DOCX），用于编辑</translation>
    </message>
    <message>
      <source>Word file</source>
      <translation>Word 文件</translation>
    </message>
    <message>
      <source>Word files</source>
      <translation>Word 文件</translation>
    </message>
    <message>
      <source>Word the selected bullet in up to three ways.</source>
      <translation>为选中的要点提供最多三种写法。</translation>
    </message>
    <message>
      <source>Worded by {model}</source>
      <translation>由 {model} 撰写</translation>
    </message>
    <message>
      <source>Worded by {model}, and checked against your own words.</source>
      <translation>由 {model} 撰写，已对照原文核查。</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>写法</translation>
    </message>
    <message>
      <source>Wording {number} of {count}</source>
      <translation>写法 {number}/{count}</translation>
    </message>
    <message>
      <source>Words only</source>
      <translation>字面匹配</translation>
    </message>
    <message>
      <source>Work a term into a bullet</source>
      <translation>把关键词融入要点</translation>
    </message>
    <message>
      <source>Work permit</source>
      <translation>工作许可</translation>
    </message>
    <message>
      <source>Write --status as WORDS=STATUS, with one of: {names}.</source>
      <translation>请将 --status 写成“原文=状态”，状态可选：{names}。</translation>
    </message>
    <message>
      <source>Write a PDF or DOCX.</source>
      <translation>生成 PDF 或 DOCX 文件。</translation>
    </message>
    <message>
      <source>Write a first resume</source>
      <translation>写第一份简历</translation>
    </message>
    <message>
      <source>Write a first resume…</source>
      <translation>写第一份简历…</translation>
    </message>
    <message>
      <source>Write a summary</source>
      <translation>撰写个人简介</translation>
    </message>
    <message>
      <source>Write instead</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Write it as you would say it.</source>
      <translation>用平时说话的口吻写就好。</translation>
    </message>
    <message>
      <source>Write the summary</source>
      <translation>撰写个人简介</translation>
    </message>
    <message>
      <source>Write the summary from what the resume shows.</source>
      <translation>根据简历内容撰写个人简介。</translation>
    </message>
    <message>
      <source>Write the summary to a wish</source>
      <translation>按要求撰写个人简介</translation>
    </message>
    <message>
      <source>Write while it is fresh, then confirm each strength and gap. When a later posting asks for one, tailoring brings the strength forward, holds the gap back, and says why.</source>
      <translation>趁热写下面试经过，再逐项确认优势和短板。以后遇到有相同要求的职位，定制时会扬长避短，并说明原因。</translation>
    </message>
    <message>
      <source>Write your answer first.</source>
      <translation>请先填写回答。</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>撰写</translation>
    </message>
    <message>
      <source>Writing the summary</source>
      <translation>撰写个人简介</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Yes, do that</source>
      <translation>好，就这样做</translation>
    </message>
    <message>
      <source>Yes, this bullet shows {term}</source>
      <translation>是，这条要点体现了{term}</translation>
    </message>
    <message>
      <source>Yes, use this</source>
      <translation>属实，采纳</translation>
    </message>
    <message>
      <source>You</source>
      <translation>我</translation>
    </message>
    <message>
      <source>You accepted this on {date}</source>
      <translation>{date}采纳了这条建议</translation>
    </message>
    <message>
      <source>You accepted this wording for another posting.</source>
      <translation>你为其他职位定制时采纳过这种写法。</translation>
    </message>
    <message>
      <source>You are welcome.</source>
      <translation>不客气。</translation>
    </message>
    <message>
      <source>You asked for this.</source>
      <translation>按你的要求修改。</translation>
    </message>
    <message>
      <source>You asked for this. Hidden, it stays in the draft.</source>
      <translation>按你的要求隐藏，内容仍保留在草稿中。</translation>
    </message>
    <message>
      <source>You avoid “{word}”.</source>
      <translation>不喜欢用“{word}”。</translation>
    </message>
    <message>
      <source>You can get them at any time under Settings › Models.</source>
      <translation>可随时在“设置 › 模型”中下载。</translation>
    </message>
    <message>
      <source>You changed a suggestion on {date}</source>
      <translation>{date}修改了一条建议</translation>
    </message>
    <message>
      <source>You confirmed this.</source>
      <translation>你已确认。</translation>
    </message>
    <message>
      <source>You edited this on {date}</source>
      <translation>{date}修改了这条内容</translation>
    </message>
    <message>
      <source>You get a copy of your resume to tailor for it. The original stays as it is.</source>
      <translation>将为该职位生成一份简历副本用于定制，原简历保持不变。</translation>
    </message>
    <message>
      <source>You have already applied to {name}.</source>
      <translation>你已投递过“{name}”。</translation>
    </message>
    <message>
      <source>You have imported this file before.</source>
      <translation>这个文件之前导入过。</translation>
    </message>
    <message>
      <source>You have {term}.</source>
      <translation>已确认具备：{term}。</translation>
    </message>
    <message>
      <source>You keep a bullet within {words} words, or {characters} Chinese characters.</source>
      <translation>每条要点通常不超过 {characters} 个汉字或 {words} 个英文单词。</translation>
    </message>
    <message>
      <source>You like to keep “{word}”.</source>
      <translation>习惯保留“{word}”。</translation>
    </message>
    <message>
      <source>You list {term}, but no bullet shows it. Have you used it in a job or project?</source>
      <translation>技能中列出了{term}，但经历里没有体现。在工作或项目中用过吗？</translation>
    </message>
    <message>
      <source>You name {term} here:</source>
      <translation>这里提到了{term}：</translation>
    </message>
    <message>
      <source>You rejected this on {date}</source>
      <translation>{date}拒绝了这条建议</translation>
    </message>
    <message>
      <source>You said no to {term}, so you are not asked again.</source>
      <translation>没有{term}方面的经验，不再询问。</translation>
    </message>
    <message>
      <source>You said: {answer}</source>
      <translation>你的回答：{answer}</translation>
    </message>
    <message>
      <source>You say {said}%, but the resume says {printed}%.</source>
      <translation>回答中是 {said}%，简历上写的是 {printed}%。</translation>
    </message>
    <message>
      <source>You show {term} here, in other words:</source>
      <translation>这里虽然说法不同，但体现了{term}：</translation>
    </message>
    <message>
      <source>You take out “{word}”.</source>
      <translation>经常删掉“{word}”。</translation>
    </message>
    <message>
      <source>You turn down additions.</source>
      <translation>通常不采纳新增内容。</translation>
    </message>
    <message>
      <source>You turn down changes of layout.</source>
      <translation>通常不调整排版。</translation>
    </message>
    <message>
      <source>You turn down changes of order.</source>
      <translation>通常不调整顺序。</translation>
    </message>
    <message>
      <source>You turn down changes to the posting's own terms.</source>
      <translation>通常不改用职位关键词。</translation>
    </message>
    <message>
      <source>You turn down hiding things.</source>
      <translation>通常不隐藏内容。</translation>
    </message>
    <message>
      <source>You turn down new summaries.</source>
      <translation>通常不采纳新写的个人简介。</translation>
    </message>
    <message>
      <source>You turn down rewrites.</source>
      <translation>通常不采纳改写建议。</translation>
    </message>
    <message>
      <source>You turn down shortened bullets.</source>
      <translation>通常不采纳精简建议。</translation>
    </message>
    <message>
      <source>You turn down showing hidden bullets again.</source>
      <translation>通常不恢复已隐藏的要点。</translation>
    </message>
    <message>
      <source>You turn down spelling and grammar fixes.</source>
      <translation>通常不采纳拼写和语法修改。</translation>
    </message>
    <message>
      <source>You turn down “{kind}” suggestions.</source>
      <translation>通常不采纳“{kind}”类建议。</translation>
    </message>
    <message>
      <source>You will not be asked this again.</source>
      <translation>不会再问这个问题。</translation>
    </message>
    <message>
      <source>You write “{instead}” rather than “{word}”.</source>
      <translation>习惯用“{instead}”代替“{word}”。</translation>
    </message>
    <message>
      <source>Your Word file could not be made into a PDF. Export a DOCX instead.</source>
      <translation>无法将 Word 文件转为 PDF，请改为导出 DOCX。</translation>
    </message>
    <message>
      <source>Your Word file has no place for this change, so make it there by hand: {change}.</source>
      <translation>这项修改无法写入 Word 原稿，请在文件中手动完成：{change}。</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>我的回答</translation>
    </message>
    <message>
      <source>Your answer on {term} is in another language. Translate it on the Memory page.</source>
      <translation>关于{term}的回答与简历语言不同，请到“记忆”页翻译。</translation>
    </message>
    <message>
      <source>Your answer, in a few words</source>
      <translation>请简要回答</translation>
    </message>
    <message>
      <source>Your bullets prove these skills, the posting asks for them, and your list lacks them.</source>
      <translation>这些技能是职位要求的，也有经历佐证，但还没写进技能列表。</translation>
    </message>
    <message>
      <source>Your data cannot be opened</source>
      <translation>无法打开数据</translation>
    </message>
    <message>
      <source>Your data is damaged</source>
      <translation>数据已损坏</translation>
    </message>
    <message>
      <source>Your overrules</source>
      <translation>我的纠正</translation>
    </message>
    <message>
      <source>Your overrules have shifted them.</source>
      <translation>权重已根据你的纠正调整。</translation>
    </message>
    <message>
      <source>Your own Word file, with your changes written into it.</source>
      <translation>沿用你的 Word 原稿，直接在其中写入修改。</translation>
    </message>
    <message>
      <source>Your own sentence</source>
      <translation>想亲自说的一句话</translation>
    </message>
    <message>
      <source>Your own text for a prompt template, by its name.</source>
      <translation>按名称自定义的提示词模板内容。</translation>
    </message>
    <message>
      <source>Your own wording.</source>
      <translation>这是你自己的写法。</translation>
    </message>
    <message>
      <source>Your resume has no clear answer. Write your own, or choose an example to tell.</source>
      <translation>简历中没有现成的答案。请自行填写，或选一个事例来讲。</translation>
    </message>
    <message>
      <source>Your resume says: {bullet}</source>
      <translation>简历原文：{bullet}</translation>
    </message>
    <message>
      <source>Your role</source>
      <translation>我的岗位</translation>
    </message>
    <message>
      <source>Your saved copies of prompt templates.</source>
      <translation>已保存的提示词模板副本。</translation>
    </message>
    <message>
      <source>Your servers' keys cannot be deleted while the system keyring is locked. Unlock it, then try again.</source>
      <translation>系统密钥环已锁定，无法删除服务器密钥。请解锁后重试。</translation>
    </message>
    <message>
      <source>Your skills already list {name}.</source>
      <translation>技能里已经有{name}了。</translation>
    </message>
    <message>
      <source>Your strategy for {names} applies.</source>
      <translation>已应用“{names}”的求职策略。</translation>
    </message>
    <message>
      <source>Your strategy for {names} stresses {skill}.</source>
      <translation>根据“{names}”的求职策略，应突出{skill}。</translation>
    </message>
    <message>
      <source>Your system names a {kind} proxy, which cannot be used. Set an HTTP or SOCKS 5 proxy.</source>
      <translation>系统设置的是 {kind} 代理，本应用无法使用。请改用 HTTP 或 SOCKS 5 代理。</translation>
    </message>
    <message>
      <source>Your tailored drafts lack some changes to this resume.</source>
      <translation>这份简历有改动尚未同步到定制草稿。</translation>
    </message>
    <message>
      <source>Your terms</source>
      <translation>自定义关键词</translation>
    </message>
    <message>
      <source>Your verdict</source>
      <translation>正确结论</translation>
    </message>
    <message>
      <source>Your wording</source>
      <translation>我的写法</translation>
    </message>
    <message>
      <source>Your work shows {count} of the {total} things that it asks for: {terms}.</source>
      <translation>职位的 {total} 项要求中，你的经历体现了 {count} 项：{terms}。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>a model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>另有 {count} 项</translation>
    </message>
    <message>
      <source>another site answered for the model hub; sign in to this network first</source>
      <translation>请求被转到了其他网站，请先完成当前网络的登录认证</translation>
    </message>
    <message>
      <source>asked: {count}</source>
      <translation>提问 {count} 个</translation>
    </message>
    <message>
      <source>by rule</source>
      <translation>由规则生成</translation>
    </message>
    <message>
      <source>company or role</source>
      <translation>公司或职位</translation>
    </message>
    <message>
      <source>d MMM</source>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>file reader</source>
      <translation>文件读取程序</translation>
    </message>
    <message>
      <source>from the cache: {count}</source>
      <translation>来自缓存 {count} 次</translation>
    </message>
    <message>
      <source>from {base}</source>
      <translation>基于“{base}”</translation>
    </message>
    <message>
      <source>grammar checker</source>
      <translation>语法检查器</translation>
    </message>
    <message>
      <source>installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <source>language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>library check</source>
      <translation>依赖库检查</translation>
    </message>
    <message>
      <source>llama.cpp is installed, so language models can now run on this computer.</source>
      <translation>llama.cpp 已安装，现在可以在本机运行语言模型了。</translation>
    </message>
    <message>
      <source>llama.cpp, which runs language models, is being installed. Try again when that is done.</source>
      <translation>正在安装模型运行引擎 llama.cpp，请完成后再试。</translation>
    </message>
    <message>
      <source>mm</source>
      <translation>毫米</translation>
    </message>
    <message>
      <source>model download</source>
      <translation>模型下载</translation>
    </message>
    <message>
      <source>newest {count}</source>
      <translation>最近 {count} 条</translation>
    </message>
    <message>
      <source>not installed</source>
      <translation>未安装</translation>
    </message>
    <message>
      <source>note</source>
      <translation>注意</translation>
    </message>
    <message>
      <source>notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>offered: {count}</source>
      <translation>建议 {count} 条</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>posting</source>
      <translation>职位描述</translation>
    </message>
    <message>
      <source>pt</source>
      <translation>磅</translation>
    </message>
    <message>
      <source>reading models</source>
      <translation>语义模型</translation>
    </message>
    <message>
      <source>refused by the truth guard: {count}</source>
      <translation>事实核查拦截 {count} 条</translation>
    </message>
    <message>
      <source>refused: {count}</source>
      <translation>拦截 {count} 条</translation>
    </message>
    <message>
      <source>retries: {count}</source>
      <translation>重试 {count} 次</translation>
    </message>
    <message>
      <source>retry</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>sent resume</source>
      <translation>已投简历</translation>
    </message>
    <message>
      <source>server connection</source>
      <translation>服务器连接</translation>
    </message>
    <message>
      <source>suggestions accepted: {part} of {count}</source>
      <translation>已采纳建议 {part}/{count} 条</translation>
    </message>
    <message>
      <source>the file arrived damaged</source>
      <translation>下载的文件已损坏</translation>
    </message>
    <message>
      <source>the model hub cannot be reached, or the connection broke</source>
      <translation>无法连接模型仓库，或连接已中断</translation>
    </message>
    <message>
      <source>the model hub refused (HTTP {code})</source>
      <translation>模型仓库拒绝了请求（HTTP {code}）</translation>
    </message>
    <message>
      <source>the standard rules, edition {number}</source>
      <translation>标准规则（第 {number} 版）</translation>
    </message>
    <message>
      <source>your mentor</source>
      <translation>导师</translation>
    </message>
    <message>
      <source>your rules, version {number}</source>
      <translation>自定义规则（第 {number} 版）</translation>
    </message>
    <message>
      <source>{answered} of {count} answered</source>
      <translation>已回答 {answered}/{count}</translation>
    </message>
    <message>
      <source>{author}: {text}</source>
      <translation>{author}：{text}</translation>
    </message>
    <message>
      <source>{caption}: {text}</source>
      <translation>{caption}：{text}</translation>
    </message>
    <message>
      <source>{cause} {name} answered instead.</source>
      <translation>{cause}已改由 {name} 回答。</translation>
    </message>
    <message>
      <source>{cause}. Install what is missing, or the app again.</source>
      <translation>{cause}。请安装缺少的部分，或重新安装应用。</translation>
    </message>
    <message>
      <source>{count} bullets open with “{word}”. Vary them.</source>
      <translation>有 {count} 条要点以“{word}”开头，请换些说法。</translation>
    </message>
    <message>
      <source>{count} of {total}</source>
      <translation>{count}/{total}</translation>
    </message>
    <message>
      <source>{count} pages</source>
      <translation>{count} 页</translation>
    </message>
    <message>
      <source>{count} selected</source>
      <translation>已选 {count} 项</translation>
    </message>
    <message>
      <source>{description} Pages: {pages}.</source>
      <translation>{description}共 {pages} 页。</translation>
    </message>
    <message>
      <source>{entry} has no bullets. Say what you did there.</source>
      <translation>“{entry}”还没有要点，请补充具体做了什么。</translation>
    </message>
    <message>
      <source>{entry} has no dates.</source>
      <translation>“{entry}”没有起止时间。</translation>
    </message>
    <message>
      <source>{entry} has {count} bullets. Hide the weakest.</source>
      <translation>“{entry}”有 {count} 条要点，建议隐藏次要的几条。</translation>
    </message>
    <message>
      <source>{file} has no usable chat template. Choose an “instruct” or “chat” model.</source>
      <translation>{file} 没有可用的对话模板。请选择“instruct”或“chat”类模型。</translation>
    </message>
    <message>
      <source>{file} is incomplete, damaged, or not a GGUF model that this version can run. Download it again, or choose another model.</source>
      <translation>{file} 不完整、已损坏，或不是当前版本能运行的 GGUF 模型。请重新下载，或选择其他模型。</translation>
    </message>
    <message>
      <source>{found} of {count} terms appear as the posting spells them. Each counts once.</source>
      <translation>{count} 个关键词中，有 {found} 个与职位描述写法一致，重复出现不累计。</translation>
    </message>
    <message>
      <source>{measured_bullets} of {bullets} bullets give a number.</source>
      <translation>{bullets} 条要点中有 {measured_bullets} 条给出了数字。</translation>
    </message>
    <message>
      <source>{model} does not write this language, so rules did the wording. Choose a model that does under Settings › Models.</source>
      <translation>{model} 不支持该语言，已改用规则改写。可在“设置 › 模型”中更换模型。</translation>
    </message>
    <message>
      <source>{mode}; text may be sent to {hosts}</source>
      <translation>{mode}；文本可能发送到 {hosts}</translation>
    </message>
    <message>
      <source>{names} (shows {implied})</source>
      <translation>{names}（可体现{implied}）</translation>
    </message>
    <message>
      <source>{name} (check)</source>
      <translation>{name}（待核对）</translation>
    </message>
    <message>
      <source>{name} (hidden)</source>
      <translation>{name}（已隐藏）</translation>
    </message>
    <message>
      <source>{name} (no file kept)</source>
      <translation>{name}（未留存文件）</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>“{name}”已存在，要替换吗？</translation>
    </message>
    <message>
      <source>{name} and its key were removed.</source>
      <translation>已删除 {name} 及其密钥。</translation>
    </message>
    <message>
      <source>{name} answers.</source>
      <translation>{name} 连接正常。</translation>
    </message>
    <message>
      <source>{name} cannot be reached or broke off its answer. Check that it runs at {url}.</source>
      <translation>无法连接 {name}，或回答中断。请确认 {url} 上的服务已启动。</translation>
    </message>
    <message>
      <source>{name} cannot write. Choose another model.</source>
      <translation>{name} 不能用于写作。请选择其他模型。</translation>
    </message>
    <message>
      <source>{name} could not be run: its file is damaged or memory is short. Choose a smaller model or context size, or turn off the graphics card in Settings.</source>
      <translation>无法运行 {name}：文件已损坏或内存不足。请选择较小的模型或上下文长度，或在“设置”中关闭显卡。</translation>
    </message>
    <message>
      <source>{name} did not answer in the form asked for. Try another model.</source>
      <translation>{name} 没有按要求的格式回答。请换一个模型。</translation>
    </message>
    <message>
      <source>{name} does not know this language.</source>
      <translation>{name} 不支持该语言。</translation>
    </message>
    <message>
      <source>{name} failed with HTTP {detail}. Try again later, or choose another model.</source>
      <translation>{name} 出错：HTTP {detail}。请稍后重试，或选择其他模型。</translation>
    </message>
    <message>
      <source>{name} gave no text. If it is a model that thinks before it answers, choose one that does not.</source>
      <translation>{name} 没有给出任何文字。如果它是先思考再回答的模型，请换一个直接回答的模型。</translation>
    </message>
    <message>
      <source>{name} has no model “{model}” at {url}. Check both.</source>
      <translation>{name} 在 {url} 上没有模型“{model}”。请检查地址和模型名称。</translation>
    </message>
    <message>
      <source>{name} has {share:.0%} of its usual weight.</source>
      <translation>“{name}”的权重为默认值的 {share:.0%}。</translation>
    </message>
    <message>
      <source>{name} in this export is damaged. Download the export again.</source>
      <translation>导出数据中的 {name} 已损坏。请重新下载。</translation>
    </message>
    <message>
      <source>{name} is already here as {status}, and stays so. The file says {other}.</source>
      <translation>“{name}”已存在，状态保持为“{status}”。文件中写的是“{other}”。</translation>
    </message>
    <message>
      <source>{name} is busy, or your quota is used up. Try again later.</source>
      <translation>{name} 繁忙或额度已用完，请稍后重试。</translation>
    </message>
    <message>
      <source>{name} is in the trash.</source>
      <translation>“{name}”已移至回收站。</translation>
    </message>
    <message>
      <source>{name} is missing: choose a model in Settings</source>
      <translation>找不到 {name}：请在“设置”中选择模型</translation>
    </message>
    <message>
      <source>{name} is not a photograph that can be read. Choose a JPEG or PNG photo.</source>
      <translation>无法读取照片 {name}。请选择 JPEG 或 PNG 照片。</translation>
    </message>
    <message>
      <source>{name} is not downloaded. Get it in Settings.</source>
      <translation>{name} 尚未下载，请到“设置”中下载。</translation>
    </message>
    <message>
      <source>{name} made no progress for {seconds} seconds and was stopped. Try again, or raise the stall time-out in Settings.</source>
      <translation>{name} 已有 {seconds} 秒无响应，已中止。请重试，或在“设置”中延长无响应超时。</translation>
    </message>
    <message>
      <source>{name} moved to {status}.</source>
      <translation>“{name}”已移至“{status}”。</translation>
    </message>
    <message>
      <source>{name} needs a newer processor than this computer has.</source>
      <translation>本机处理器型号较旧，无法运行 {name}。</translation>
    </message>
    <message>
      <source>{name} needs {needed} of disk space, and {free} is free. Free some space, or set RESUME_AGENT_MODELS to another folder.</source>
      <translation>{name} 需要 {needed} 磁盘空间，目前可用 {free}。请释放空间，或把 RESUME_AGENT_MODELS 设为其他文件夹。</translation>
    </message>
    <message>
      <source>{name} refused the key. Enter it again in Settings.</source>
      <translation>{name} 的密钥验证失败，请在“设置”中重新输入。</translation>
    </message>
    <message>
      <source>{name} stopped unexpectedly. Try again; if memory is short, choose a smaller model.</source>
      <translation>{name} 意外停止。请重试；如果内存不足，请选择较小的模型。</translation>
    </message>
    <message>
      <source>{name}, on this computer</source>
      <translation>{name}（本机）</translation>
    </message>
    <message>
      <source>{name}: ready to use.</source>
      <translation>{name}：已就绪。</translation>
    </message>
    <message>
      <source>{name}: removed.</source>
      <translation>{name}：已删除。</translation>
    </message>
    <message>
      <source>{owned_bullets} of {bullets} bullets say what you led or built.</source>
      <translation>{bullets} 条要点中有 {owned_bullets} 条写明了主导或创建的工作。</translation>
    </message>
    <message>
      <source>{path} comes from a newer Resume Agent. Update the app to open it.</source>
      <translation>{path} 来自更新版本的 Resume Agent。请升级应用后再打开。</translation>
    </message>
    <message>
      <source>{path} is damaged, or is no Resume Agent backup or export. Choose another.</source>
      <translation>{path} 已损坏，或不是 Resume Agent 的备份或导出文件。请选择其他文件。</translation>
    </message>
    <message>
      <source>{path} is not a folder that can be written to.</source>
      <translation>{path} 不是文件夹，或没有写入权限。</translation>
    </message>
    <message>
      <source>{path} is not a text file. Give one JSON object on each line.</source>
      <translation>{path} 不是文本文件。请每行写一个 JSON 对象。</translation>
    </message>
    <message>
      <source>{path} is over {limit} MB. Choose a smaller file.</source>
      <translation>{path} 超过 {limit} MB。请选择较小的文件。</translation>
    </message>
    <message>
      <source>{path}, {size} free</source>
      <translation>{path}，可用 {size}</translation>
    </message>
    <message>
      <source>{percent}% of normal</source>
      <translation>标准的 {percent}%</translation>
    </message>
    <message>
      <source>{place} is not one of {places}</source>
      <translation>{place} 不可用，可选：{places}</translation>
    </message>
    <message>
      <source>{read} tokens read, {written} written</source>
      <translation>读取 {read} 个词元，生成 {written} 个</translation>
    </message>
    <message>
      <source>{scores}.</source>
      <translation>{scores}。</translation>
    </message>
    <message>
      <source>{score} of 100.</source>
      <translation>{score} 分（满分 100）。</translation>
    </message>
    <message>
      <source>{seconds:.1f} s</source>
      <translation>{seconds:.1f} 秒</translation>
    </message>
    <message>
      <source>{shown} shown, {implied} implied, {listed} only listed and {missing} missing. A required skill counts three times as much as a preferred one, and a duty twice.</source>
      <translation>已体现 {shown} 项，间接体现 {implied} 项，仅列出 {listed} 项，缺少 {missing} 项。必备技能的权重是加分技能的三倍，岗位职责是加分技能的两倍。</translation>
    </message>
    <message>
      <source>{size} download</source>
      <translation>需下载 {size}</translation>
    </message>
    <message>
      <source>{size} download ({most} if no ready file can be had)</source>
      <translation>需下载 {size}（若无现成文件则为 {most}）</translation>
    </message>
    <message>
      <source>{size} of memory</source>
      <translation>需要内存 {size}</translation>
    </message>
    <message>
      <source>{size} on disk</source>
      <translation>占用磁盘 {size}</translation>
    </message>
    <message>
      <source>{source} implies {term}.</source>
      <translation>具备{source}，通常也就具备{term}。</translation>
    </message>
    <message>
      <source>{source}, but the scenario “{name}” has its own</source>
      <translation>{source}，但场景“{name}”另有设置</translation>
    </message>
    <message>
      <source>{stage}: {done} of {total}</source>
      <translation>{stage}：{done}/{total}</translation>
    </message>
    <message>
      <source>{task} ({language})</source>
      <translation>{task}（{language}）</translation>
    </message>
    <message>
      <source>{terms} and {count} more</source>
      <translation>{terms}，另有 {count} 项</translation>
    </message>
    <message>
      <source>{term} was a gap in an interview. {text}</source>
      <translation>面试中{term}方面答得不理想。{text}</translation>
    </message>
    <message>
      <source>{term} went well in an interview. {text}</source>
      <translation>面试中{term}方面答得不错。{text}</translation>
    </message>
    <message>
      <source>{term}: {text}</source>
      <translation>{term}：{text}</translation>
    </message>
    <message>
      <source>{text} ({aside})</source>
      <translation>{text}（{aside}）</translation>
    </message>
    <message>
      <source>{title} (hidden)</source>
      <translation>{title}（已隐藏）</translation>
    </message>
    <message>
      <source>{title} was reset.</source>
      <translation>已重置“{title}”。</translation>
    </message>
    <message>
      <source>{title}: no suggestion</source>
      <translation>{title}：没有建议</translation>
    </message>
    <message>
      <source>{weak_bullets} of {bullets} bullets have a weak opener.</source>
      <translation>{bullets} 条要点中有 {weak_bullets} 条开头不够有力。</translation>
    </message>
    <message>
      <source>{where}. Free some space.</source>
      <translation>{where}。请释放空间。</translation>
    </message>
    <message>
      <source>{words} words. Most resumes read best at 150 to 900.</source>
      <translation>共 {words} 词。多数简历以 150 到 900 词为宜。</translation>
    </message>
    <message>
      <source>{words} words: quick to read, with enough to judge.</source>
      <translation>共 {words} 词，篇幅适中，信息充分。</translation>
    </message>
    <message>
      <source>{years:.1f} years in all.</source>
      <translation>总计 {years:.1f} 年。</translation>
    </message>
    <message>
      <source>{years:.1f} years of related work, overlaps counted once.</source>
      <translation>相关工作经验 {years:.1f} 年，重叠时间只计一次。</translation>
    </message>
    <message>
      <source>{years:.1f} years of related work.</source>
      <translation>相关工作经验 {years:.1f} 年。</translation>
    </message>
    <message>
      <source>{years}+ years of experience</source>
      <translation>{years} 年以上经验</translation>
    </message>
    <message>
      <source>“ask” only suggests changes. Save, export or translate in the window.</source>
      <translation>“ask”只提出修改建议。保存、导出或翻译请在窗口中进行。</translation>
    </message>
    <message>
      <source>“{best}” got more responses than “{worst}”, by more than chance would explain. The jobs differed too.</source>
      <translation>“{best}”的回复率明显高于“{worst}”，不太可能是偶然。不过两者投递的职位也不同。</translation>
    </message>
    <message>
      <source>“{bullet}”: how did you do it, or whom did it help?</source>
      <translation>“{bullet}”：具体是怎么做的？服务对象是谁？</translation>
    </message>
    <message>
      <source>“{bullet}”: how many, how often, or what changed as a result?</source>
      <translation>“{bullet}”：规模多大、频率多高？取得了什么效果？</translation>
    </message>
    <message>
      <source>“{key}” is the same for every task and scenario. Set it globally.</source>
      <translation>“{key}”对所有任务和场景都相同。请在全局设置。</translation>
    </message>
    <message>
      <source>“{name}” cannot be written. End its name in .pdf or .docx.</source>
      <translation>无法写入“{name}”。文件名请以 .pdf 或 .docx 结尾。</translation>
    </message>
    <message>
      <source>“{name}” does not match this resume. Import it instead.</source>
      <translation>“{name}”的内容与这份简历不同。请改为导入该文件。</translation>
    </message>
    <message>
      <source>“{name}” has been edited since. Open it and undo there.</source>
      <translation>“{name}”之后又有改动，请打开该简历再撤销。</translation>
    </message>
    <message>
      <source>“{name}” has changed meanwhile. Look at the changes again.</source>
      <translation>“{name}”在此期间有变动。请重新查看这些修改。</translation>
    </message>
    <message>
      <source>“{name}” has changes that this draft lacks.</source>
      <translation>“{name}”有改动尚未同步到这份草稿。</translation>
    </message>
    <message>
      <source>“{name}” is in the trash.</source>
      <translation>“{name}”已移至回收站。</translation>
    </message>
    <message>
      <source>“{name}” is not a Word file. Choose a DOCX.</source>
      <translation>“{name}”不是 Word 文件。请选择 DOCX 文件。</translation>
    </message>
    <message>
      <source>“{name}” is not a known term. Add it first, or check its spelling.</source>
      <translation>词库中没有“{name}”，请先添加，或检查拼写。</translation>
    </message>
    <message>
      <source>“{name}” is not known here. Use one of: {names}.</source>
      <translation>无法识别“{name}”。可用：{names}。</translation>
    </message>
    <message>
      <source>“{name}” is on the Resumes page. Read it through before you send it.</source>
      <translation>“{name}”已添加到“简历”页，投递前请通读一遍。</translation>
    </message>
    <message>
      <source>“{name}” lacks changes that you made in “{other}”.</source>
      <translation>“{other}”中的改动尚未同步到“{name}”。</translation>
    </message>
    <message>
      <source>“{name}” was removed.</source>
      <translation>已删除“{name}”。</translation>
    </message>
    <message>
      <source>“{part}” cannot be worked out. Compare numbers with numbers.</source>
      <translation>无法计算“{part}”。数字只能与数字比较。</translation>
    </message>
    <message>
      <source>“{title}” cannot be empty. To remove the memory, forget it.</source>
      <translation>“{title}”不能为空。如不再需要这条记忆，请点击“删除记忆”。</translation>
    </message>
    <message>
      <source>“{value}” is not a valid {field}.</source>
      <translation>“{value}”不是有效的 {field}。</translation>
    </message>
    <message>
      <source>“{words}” can be said in fewer words.</source>
      <translation>“{words}”可以更简洁。</translation>
    </message>
    <message>
      <source>“{words}” claims a bigger role than the original does.</source>
      <translation>“{words}”夸大了你的贡献。</translation>
    </message>
    <message>
      <source>“{words}” claims a result that the original does not give.</source>
      <translation>原文没有提到这项成果：“{words}”。</translation>
    </message>
    <message>
      <source>“{words}” is a cliché. Show it with a fact instead.</source>
      <translation>“{words}”是套话，建议用事实说话。</translation>
    </message>
    <message>
      <source>“{words}” is a weak opener. Start with what you did.</source>
      <translation>以“{words}”开头不够有力，建议直接写做了什么。</translation>
    </message>
    <message>
      <source>“{words}” sounds like blame. Describe what happened instead.</source>
      <translation>“{words}”听起来像在推卸责任，建议只陈述经过。</translation>
    </message>
    <message>
      <source>“{words}” sounds unsure. Say it plainly or leave it out.</source>
      <translation>“{words}”显得底气不足，建议直说或删去。</translation>
    </message>
    <message>
      <source>“{word}” is a word that you prefer.</source>
      <translation>“{word}”是偏好用词。</translation>
    </message>
    <message>
      <source>“{word}” is one of your banned words.</source>
      <translation>“{word}”是禁用词。</translation>
    </message>
  </context>
</TS>
