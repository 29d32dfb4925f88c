"""Fictional applicants, each with a posting, for the tests of interview practice and letters."""

from desktop.importers.read import read_resume
from desktop.runtime.paths import resource

NURSE = """Dana Whitfield, RN
Tacoma, WA | dana.whitfield@example.com | (253) 555-0188

EXPERIENCE
Registered Nurse, Harbor View Medical Center    Aug 2021 - Present
- Provides direct patient care for 5 to 6 adults per shift on a 32-bed telemetry unit
- Administer medications and IV therapy, documenting in Epic
- Precepted 7 newly graduated nurses through their first 12 weeks
- Led unit project that reduced patient falls by 28% in one year
- Member of the wound care committee

Staff Nurse, Cedar Ridge Rehabilitation    Jun 2017 - Sep 2020
- Assisted with discharge planning for stroke patients and their families
- Taught patients to manage insulin at home; wrote plain-language handout used across facility

EDUCATION
Bachelor of Science in Nursing, Puget State University    2013 - 2017

CERTIFICATIONS
Registered Nurse (RN), Washington State Board of Nursing
Basic Life Support (BLS), American Heart Association
"""
NURSE_POSTING = """Registered Nurse, Intensive Care
St. Brigid Hospital - Seattle, WA

Requirements
- Current RN license
- BLS and ACLS certification
- Bachelor's degree in nursing
- 2+ years of acute care experience
- Skilled in patient assessment, medication administration and IV therapy
- Experience with mechanical ventilation
- Strong communication and teamwork

Preferred
- Experience with Cerner
- Patient education experience
- Spanish
"""
GRADUATE = """林晓雯
电话：138 0000 1234 | 邮箱：xiaowen.lin@example.com | 杭州

教育背景
江南财经大学  市场营销 本科  2020.09 - 2024.06
- 主修课程：消费者行为学、市场调研、统计学

实习经历
青禾文化传媒有限公司  新媒体运营实习生  2023.07 - 2023.12
- 负责微信公众号的选题和文案撰写，半年内粉丝从8000增长到15000
- 协助策划3场线上直播活动，单场最高观看人数达2万
- 使用Excel分析每周阅读数据，调整推送时间后打开率提升18%

项目经历
校园二手书市场调研  2022.10 - 2022.12
- 带领5人小组设计问卷并回收有效样本620份
- 用SPSS完成数据分析，撰写调研报告并获校级二等奖

专业技能
Excel、SPSS、Photoshop、剪映
"""
GRADUATE_POSTING = """新媒体运营专员
公司：杭州云杉科技有限公司

任职要求
1. 本科及以上学历，市场营销、新闻传播等相关专业；
2. 熟悉微信公众号、小红书等平台的运营；
3. 具备较强的文案撰写和数据分析能力；
4. 熟练使用Excel、Photoshop；
5. 具有良好的沟通能力和团队合作精神。

加分项
1. 有活动策划经验；
2. 会使用SQL。
"""
TEACHER = """Rowan Pike
rowan.pike@example.com

EXPERIENCE
History Teacher, Oak Hill School    Aug 2020 - Present
- Directed the staff choir at the winter concert
- Hosted 12 webinars for parents on the new portal, cutting help requests by 40%

Library Assistant, Elm Public Library    Jun 2017 - Jul 2020
- Wrote release notes for the catalogue that 8 branches use
"""
TEACHER_POSTING = """Customer Trainer
Company: Pinecone Software

Responsibilities
- Host webinars for our customers
- Write release notes for 30 products

Requirements
- Experience with Salesforce
"""
APPLICANTS = {
    "engineer": tuple(resource("samples", name).read_text("utf-8") for name in ("engineer.txt", "backend-posting.txt")),
    "nurse": (NURSE, NURSE_POSTING),
    "teacher": (TEACHER, TEACHER_POSTING),
    "graduate": (GRADUATE, GRADUATE_POSTING),
}


def resume_of(who):
    return read_resume(APPLICANTS[who][0].encode(), "resume.txt").resume


def apply_as(services, who, resume=None):
    """An application that was sent with that applicant's resume."""
    posting = services.postings.add(services.postings.parse(APPLICANTS[who][1]))
    draft = services.drafts.create(resume or resume_of(who), who)
    return services.applications.record(services.versions.save(draft.id).id, posting.id, {"resume.txt": b"sent"})
