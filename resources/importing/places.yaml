# Enough geography to tell a location from an employer. "Any Town, OR" is known by its region alone.

region_codes: >-
  AL, AK, AZ, AR, CA, CO, CT, DE, DC, D\.C\., FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MN, MS, MO, MT,
  NE, NV, NH, NJ, NM, NY, NC, ND, OH, OK, OR, PA, PR, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY, AB, BC, MB, NB,
  NL, NS, ON, QC, SK, NSW, VIC, QLD, TAS, ACT, US, USA, U\.S\., UK, U\.K\., UAE, NZ, ST

regions: >-
  Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia, Florida,
  Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
  Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico,
  New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina,
  South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming, Alberta,
  British Columbia, Manitoba, Nova Scotia, Ontario, Quebec, New South Wales, Queensland, Victoria, Karnataka,
  Maharashtra, Tamil Nadu, Telangana, Bavaria, Argentina, Australia, Austria, Bangladesh, Belgium, Brazil, Bulgaria,
  Canada, Chile, China, Colombia, Croatia, Czechia, Czech Republic, Denmark, Egypt, England, Estonia, Ethiopia,
  Finland, France, Germany, Ghana, Greece, Hungary, Iceland, India, Indonesia, Iran, Ireland, Israel, Italy, Japan,
  Kenya, Korea, Malaysia, Mexico, Morocco, Nepal, Netherlands, New Zealand, Nigeria, Norway, Pakistan, Peru,
  Philippines, Poland, Portugal, Qatar, Romania, Russia, Saudi Arabia, Scotland, Serbia, Singapore, South Africa,
  South Korea, Spain, Sri Lanka, Sweden, Switzerland, Taiwan, Thailand, Turkey, Türkiye, Ukraine,
  United Arab Emirates, United Kingdom, United States, Vietnam, Wales

cities: >-
  Remote, Hybrid, On-site, Onsite, Online, Amsterdam, Athens, Atlanta, Auckland, Austin, Baltimore, Bangalore,
  Bangkok, Barcelona, Beijing, Belfast, Bengaluru, Berlin, Birmingham, Boston, Brisbane, Bristol, Brussels, Budapest,
  Buenos Aires, Cairo, Calgary, Cambridge, Cape Town, Cardiff, Chengdu, Chennai, Chicago, Copenhagen, Dallas, Delhi,
  Denver, Detroit, Dubai, Dublin, Edinburgh, Frankfurt, Glasgow, Guangzhou, Hamburg, Hangzhou, Helsinki, Hong Kong,
  Houston, Hyderabad, Istanbul, Jakarta, Johannesburg, Kuala Lumpur, Lagos, Las Vegas, Leeds, Lisbon, Liverpool,
  London, Los Angeles, Madrid, Manchester, Manila, Melbourne, Mexico City, Miami, Milan, Minneapolis, Montreal,
  Moscow, Mountain View, Mumbai, Munich, Nairobi, Nashville, New Delhi, New York City, NYC, Oslo, Ottawa, Oxford,
  Palo Alto, Paris, Perth, Philadelphia, Pittsburgh, Portland, Prague, Pune, Rome, San Diego, San Francisco,
  San Jose, São Paulo, Seattle, Seoul, Shanghai, Sheffield, Shenzhen, Singapore, Stockholm, Sydney, Taipei, Tel Aviv,
  Tokyo, Toronto, Vancouver, Vienna, Warsaw, Zurich

chinese: >-
  中国, 远程, 北京, 上海, 天津, 重庆, 河北, 山西, 辽宁, 吉林, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北,
  湖南, 广东, 海南, 四川, 贵州, 云南, 陕西, 甘肃, 青海, 台湾, 内蒙古, 广西, 西藏, 宁夏, 新疆, 香港, 澳门, 广州, 深圳,
  杭州, 南京, 苏州, 成都, 武汉, 西安, 长沙, 郑州, 青岛, 济南, 厦门, 福州, 合肥, 宁波, 无锡, 东莞, 佛山, 珠海, 大连,
  沈阳, 哈尔滨, 长春, 昆明, 南昌, 南宁, 贵阳, 太原, 石家庄, 兰州, 海口, 温州, 常州, 台北
