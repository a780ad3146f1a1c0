# What each parameter means, in Chinese. `operator.parameter` comes before the bare name.

Light_ASD_model_path: Light-ASD 模型的路径
YOLOv8_human_model_path: YOLOv8 人体检测模型的路径
accelerator_type: 加速卡型号，如 V100、A100
action: 对符合条件的样本是保留（keep）还是删除（drop）
active_speaker_flag: 保存“是否在说话”标记的字段
active_threshold: 判为正在说话的阈值
actor_memory: 每个 actor 预留的内存（字节）
alpha_matting: 是否用 alpha 抠图细化边缘
alpha_matting_background_threshold: alpha 抠图的背景阈值
alpha_matting_erode_size: alpha 抠图的腐蚀尺寸
alpha_matting_foreground_threshold: alpha 抠图的前景阈值
alphanumeric_filter.tokenization: 是否按 token 数而不是字符数计算比例
alternating: 是否要求双方轮流发言
analysis_key: meta 中保存分析结果的键
analysis_pattern: 从回复中解析分析内容的正则
analysis_template: 提示词中分析部分的模板
angle_tolerance: 判定水平或竖直线的角度容差（度）
answer1_key: 第一个回答所在的字段
answer2_key: 第二个回答所在的字段
any_or_all: any 表示任意一个满足就保留，all 表示必须全部满足
api_endpoint: API 的端点地址
api_key: API 密钥
api_model: API 模型名
api_or_hf_model: API 模型名或 Hugging Face 模型名
api_url: 服务的地址
assistant_label: 历史文本中助手的称呼
attr_pattern_template: 从回复中解析属性的正则模板
attribute: 要归纳的属性
attribute_desc_key: meta 中保存属性描述的键
attribute_key: meta 中保存属性名的键
aug_num: 每条样本生成的数量
auto_calibrate_thresholds: 是否按校准文件自动设定阈值
auto_enable_perplexity_from_calibration: 校准文件含困惑度时是否自动启用该信号
aws_access_key_id: S3 的访问密钥 ID
aws_region: S3 所在区域
aws_secret_access_key: S3 的访问密钥
aws_session_token: S3 的会话令牌
backend: 去重后端：ray_actor 或 redis
backend_nms: SLAM 后端的非极大值抑制
backend_radius: SLAM 后端的半径
backend_thresh: SLAM 后端的阈值
batch_meta_export_path: 导出分组元数据的路径
batch_size: 每批处理的数量
batch_size_each_video: 每个临时文件处理的帧数
batched: 是否按批传入样本
bbox_thresh: 检测框的置信度阈值
best: keep 为 best 时的 SQL 表达式，值最大的保留
beta: 光流中平移与旋转分量的权重
bgcolor: 抠图后的背景色（RGBA）
blank_lines: 是否把连续空行合并为一个
blur_type: 模糊方式：mean、box 或 gaussian
buffer: Droid 的帧缓冲大小
by: 排序所依据的列或 SQL 表达式
calibration_json_path: 阈值校准文件的路径
calibration_manual_overrides_auto: 手动阈值是否优先于校准结果
camera_calibration_field: 相机标定信息所在的字段
camera_pose_field: 相机位姿所在的字段
candidate_template: 提示词中候选标签部分的模板
canny_threshold1: Canny 边缘检测的第一个阈值
canny_threshold2: Canny 边缘检测的第二个阈值
caption_field: 保存生成描述的字段
caption_key: 描述所在的字段
caption_num: 每个图片或视频生成的候选描述数
capture_stderr: 是否捕获 ffmpeg 的错误输出
case: 统一转为大写或小写
channel_id_replacement: 替换频道 ID 的文本
chars_to_remove: 要删除的字符
chat_template: 是否按分词器的对话模板计数
checkpoint_path: 模型权重的路径
choices_key: 模型回复 choices 所在的字段
chosen_key: 保存被选中回答的字段
chunks_size: 每个分块目录最多的片段数
citation_commands: 用于查找引用段落的 LaTeX 命令
ckpt_path: 模型权重的路径
cleanup_columns: 处理后要删除的列
clip_field: 视频片段所在的字段
completion_delimiter: 输出结束的标记
compressed_file_key: 压缩包路径所在的字段
condition: 保留样本的条件
conf: 置信度阈值
conf_thr: 低于此置信度的检测框被去掉
consider_text: 判重时是否同时比较文本
consider_video_caption_from_audio: 是否参考由音轨生成的描述
consider_video_caption_from_frames: 是否参考由抽帧生成的描述
consider_video_caption_from_video: 是否参考由视频直接生成的描述
consider_video_tags_from_audio: 是否参考由音轨生成的标签
consider_video_tags_from_frames: 是否参考由抽帧生成的标签
contain: 要求含有任意（any）还是全部（all）标签
context_key: 保存引用段落的字段
continue_prompt: 让模型继续补充实体和关系的提示词
copy_lineage_fields: 是否把来源信息复制到 meta
copy_request_id: 是否把请求 ID 复制到 meta
count: 保留的条数
crf: FFmpeg 编码质量，越小越清晰
cropping_face_video_temp_path: 存放人脸裁剪视频的临时目录
cv_classifier: OpenCV 人脸检测分类器的路径
dedup_set_num: 去重 actor 的个数，auto 为 CPU 数的一半
dedupe_identical_usage: 相同的用量记录是否只计一次
defect_filter.kinds: 要查找的缺陷种类
delete_random_char: 是否随机删除字符
delete_random_word: 是否随机删除单词
demo_pattern: 从回复中解析例证的正则
deploy_cfg: MMPose 的部署配置文件
descending: 是否从大到小排序
detect_character_locations_mapper_args: 传给人物定位算子的参数
detect_interval: 每隔多少帧检测一次
detection_method: 检测水印像素的方法
detector: scenedetect 的场景检测算法
detector_model_path: 检测模型的路径
detector_name: 人体检测模型的名称
detector_path: 人体检测模型的目录
device: 运行模型的设备
dialog_quality_low_score_threshold: 对话质量判为低分的阈值
dim_required_keys: 参与计算平均分的维度
disable_vis: 是否关闭可视化
divisible: 宽高必须能被它整除
doc_type: 文档类型
document_minhash_deduplicator.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
document_minhash_deduplicator_with_uid.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
document_simhash_deduplicator.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
dominant_key: 保存主要工具类型的键
dot_radius: 手腕位置圆点的半径
download_field: 待下载地址所在的字段
droid_buffer: DROID SLAM 预分配的帧缓冲大小
drop: 要删除的列或嵌套字段
drop_curly_brackets: 是否删除含花括号的页面
drop_lorem_ipsum: 是否删除含 lorem ipsum 的页面
drop_no_head: 是否清空没有标题的文本
drop_text: 是否从输出中去掉原文
duration: 每段的时长（秒）
ebd_dim: API 返回的向量维度
edit_text: 是否从正文中去掉 C4 规则删除的行
email_replacement: 替换邮箱的文本
enable_vllm: 是否用 vLLM 加速推理
endpoint_url: 兼容 S3 的服务地址
engine_kwargs: 传给 vLLM 引擎的参数
entities: 是否还原 HTML 实体
entity: 要归纳的实体
entity_key: meta 中保存实体的键
entity_pattern: 解析实体记录的正则
entity_types: 知识图谱的实体类型
error_patterns: 判为工具调用失败的正则
event_desc_key: meta 中保存事件描述的键
example_num: 放进提示词的示例数
example_prompt: 系统提示词中的示例部分
example_template: 单个示例的模板
examples: 提示词中的示例
extra_patterns: 额外要脱敏的正则
extract_tool_skill_tags: 是否提取工具和技能标签
face_detect_S3FD_model_path: S3FD 人脸检测模型的路径
face_track_bbox_path: 保存人脸轨迹框的目录
face_track_query: 对人脸轨迹提出的问题
ffmpeg_extra_args: 传给 ffmpeg 的额外参数
field_key: 要比较的字段，嵌套字段用点号
field_names: 各输入字段在提示词中的名称
field_template: 提示词中每个字段的模板
file_path: Python 文件的路径
filter_condition: 保留样本的条件表达式
filter_kwargs: 传给 ffmpeg 滤镜的参数
filter_min_character_num: 主要人物少于此数的样本被去掉
filter_name: ffmpeg 滤镜的名称
filter_thresh: 运动超过此阈值才考虑新关键帧
first_role: 系统提示之后第一个发言的角色
flagged_words_dir: 敏感词表所在的目录
force_divisible_by: 输出宽高必须能被它整除
force_original_aspect_ratio: 是否通过缩小或放大保持原宽高比
fov_name: 视场角估计模型的名称
fov_path: 视场角估计模型的目录
fps: 每秒帧数
frame_batch_size: 每批送入 GPU 的帧数
frame_dir: 保存抽取帧的目录
frame_field: 视频帧所在的字段
frame_key: 保存帧信息的字段
frame_num: 均匀抽取的帧数
frame_sample_num: 用于计算的抽样帧数
frame_sampling_method: 抽帧方式：all_keyframes（全部关键帧）或 uniform（均匀）
frequency_threshold: 出现在超过这么多篇文档里的行会被删除
frontend_nms: SLAM 前端的非极大值抑制
frontend_radius: 在此半径内的帧强制连边
frontend_thresh: 距离小于此值的帧之间连边
frontend_window: SLAM 前端的优化窗口
function_name: 要执行的函数名
fused_op_list: 要融合的算子列表
fused_ops: 要融合的算子
gate_mode: 决定哪些样本送给模型的方式
gen_num: 生成的新提示词数量
generate_qa_from_text_mapper.max_num: 每条文本最多生成的问答对数
get_model_args: 加载模型的参数
global_args: 传给 ffmpeg 命令行的参数
gpu_batch_size: GPU 推理的批大小
grayscale: 是否输出灰度图
group: 按这些表达式分组后每组分别选取
group_by_keys: 按哪些字段的值分组
group_name: 融合组的名称
guidance_scale: 越大，生成的图越贴近提示词
hamming_distance: 判为重复的最大汉明距离（阈值），越小删得越少
hand_action_field: 手部动作数据所在的字段
hand_reconstruction_field: 手部重建结果所在的字段
hand_type: 处理哪只手：left、right 或 both
hard_query_difficulty_min: 判为难题的最低难度
hawor_config_path: HaWoR 配置文件的路径
hawor_detector_path: HaWoR 检测模型的路径
hawor_model_path: HaWoR 模型的路径
heuristic_name_rules: 是否用规则识别疑似人名
hf_ast: 音频打标模型的名称或目录
hf_audio_mapper: 音频模型的名称或目录
hf_blip: BLIP 模型的名称或目录
hf_clip: CLIP 模型的名称或目录
hf_diffusion: 扩散模型的名称或目录
hf_img2seq: 图片描述模型的名称或目录
hf_model: Hugging Face 模型的名称或目录
hf_nsfw_model: 不良内容检测模型的名称或目录
hf_owlvit: OWL-ViT 模型的名称或目录
hf_scorer_model: 美学评分模型的名称或目录
hf_summarizer: 摘要模型的名称或目录
hf_tokenizer: 分词器的名称或目录
hf_video_blip: Video-BLIP 模型的名称或目录
hf_watermark_model: 水印检测模型的名称或目录
high_precision_llm_analysis_discard_threshold: 模型分析分低于此值时判为高置信坏例
high_precision_llm_text_quality_discard_threshold: 文本质量分低于此值时判为高置信坏例
high_precision_on_tool_fail_alone: 仅工具失败是否就判为高置信坏例
history_compress_head_ratio: 压缩历史时保留开头的比例
history_key: 对话历史所在的字段
history_max_assistant_trace_chars: 历史中助手内容的最大字符数
history_max_user_chars: 历史中用户内容的最大字符数
history_tool_result_max_chars: 历史中工具结果的最大字符数
horizontal_flip: 是否水平翻转
hough_threshold: 霍夫变换的累加阈值
human_track_query: 对人物轨迹提出的问题
id_card_replacement: 替换身份证号的文本
id_replacement: 替换 ID 的文本
if_binarize: 是否把掩码二值化
if_loop_prompt: 判断是否继续补充的提示词
if_output_camera_parameters: 是否输出相机参数
if_output_depth_maps: 是否输出深度图
if_output_optical_flow: 是否输出光流
if_output_point_maps_from_projection: 是否输出直接推断的点图
if_output_point_maps_from_unprojection: 是否输出由深度图反投影的点图
if_output_point_tracks: 是否输出点轨迹
if_save_mesh: 是否保存手部网格图
if_save_visualization: 是否保存可视化结果
ignore_case: 是否忽略大小写
ignore_non_character: 比较时是否忽略空白、数字和标点
ignore_pattern: 比较时忽略匹配此正则的内容
ignore_punctuation: 是否忽略标点
ignore_shared: 是否忽略大量样本共有的模板文字
ignore_spacing: 是否忽略空格和换行
ignore_special_character: 比较时是否忽略特殊字符
image_bytes_key: 图片字节所在的字段
image_key: 图片路径所在的字段
image_pair_similarity_filter_args: 传给图片对相似度过滤器的参数
image_segment_mapper_args: 传给图像分割算子的参数
image_size: 目标尺寸 [高, 宽]
image_text_matching_filter_args: 传给图文匹配过滤器的参数
imgsz: 图片缩放到的分辨率
include_header: 是否包含表头
include_system_in_first_user: 是否把系统提示并入第一条用户消息
inline: 是否删除行内注释
input_key: meta 中作为输入的键
input_keys: 作为输入的字段
input_template: 模型输入的模板
insert_random_char: 是否随机插入字符
insights_key: 保存洞察结果的键
inspect_keys: 要检查的字段
intensities_key: meta 中保存情感强度的键
intensity_pattern: 从回复中解析情感强度的正则
intensity_template: 提示词中强度部分的模板
intent_candidates: 候选意图
invisible: 是否删除零宽字符和控制字符
iou: 交并比阈值
iou_thr: 合并检测框的交并比阈值
iou_threshold: 判为重叠的交并比阈值
ip_replacement: 替换 IP 地址的文本
is_api_model: 是否为 API 模型
is_hf_model: 是否用 Transformers 加载本地或 Hugging Face 模型
jaccard_threshold: 判为重复的最低 Jaccard 相似度（阈值，0 到 1），越高删得越少
jwt_replacement: 替换 JWT 的文本
keep: 只保留这些列，并按此顺序排列
keep_alphabet: 是否保留字母
keep_candidate_mode: 多个候选描述的保留方式
keep_number: 是否保留数字
keep_original_sample: 是否同时保留原样本
keep_punc: 是否保留标点
keep_tag_num: 最多保留的标签数
key_deduplicator.keep: 保留哪一条：first、last、best，或 none（都不保留）
keyboard_error_char: 是否模拟键盘误触
keyframe_thresh: 新建关键帧的阈值
keys: 必须全部相同才算重复的列、路径或角色，默认是整条样本
keyword_key: meta 中保存关键词的键
kinds: 要查找的个人信息种类
knowledge_grounding_fixed: 所有样本共用的背景知识
knowledge_grounding_key: 背景知识所在的字段
label_config: Label Studio 的标注界面配置
label_config_file: 标注界面配置文件的路径
label_key: 保存标签的键
labels_key: meta 中保存标签的键
labels_pattern: 从回复中解析标签的正则
labels_template: 提示词中标签部分的模板
lambda_str: 对每条样本执行的 lambda 表达式
lang: 文本的语言代码，如 zh、en
language_id_score_filter.lang: 要保留的语言，可写成列表
language_id_score_filter.min_score: 语种识别置信度的下限（0 到 1）
languages: ISO 639-1 语言代码，如 zh、en
languages_to_detect: 要识别哪些语言的文字
large_area_ratio_thr: 面积占比超过此值的检测框被去掉
last_role: 最后一个发言的角色
legacy_split_by_text_token: 是否按文本中的占位符划分视频
lift: 要提到顶层的嵌套字段
limit: 从头开始取多少条
line_thickness: 轨迹线的粗细
llm_analysis_discard_must_be_strict: 是否只认模型分析明确给出的丢弃建议
llm_analysis_score_max_for_bad: 模型分析分不高于此值时判为坏例
llm_text_quality_discard_must_be_strict: 是否只认文本质量评估明确给出的丢弃建议
llm_text_quality_score_max_for_bad: 文本质量分不高于此值时判为坏例
loss_field: 保存损失值的字段
lower_percentile: 所选区间的百分位下限
lower_rank: 所选区间的名次下限
lowercase: 比较前是否转为小写
lowest: 改为保留 best 值最小的
mac_replacement: 替换 MAC 地址的文本
mano_left_path: MANO_LEFT.pkl 的路径
mano_right_path: MANO_RIGHT.pkl 的路径
mask_channel_ids: 是否脱敏频道 ID
mask_emails: 是否脱敏邮箱
mask_id_cards: 是否脱敏身份证号
mask_ids: 是否脱敏会话和用户 ID
mask_ips: 是否脱敏 IP 地址
mask_jwt: 是否脱敏 JWT
mask_macs: 是否脱敏 MAC 地址
mask_paths: 是否脱敏文件路径
mask_pem: 是否脱敏 PEM 密钥和证书
mask_phones: 是否脱敏电话号码
mask_platform_open_ids: 是否脱敏平台的 open ID
mask_secrets: 是否脱敏密钥
mask_urls: 是否脱敏网址
match: 命中任意一个（any）还是必须全部命中（all）
matching_score_threshold: 图文匹配分的阈值
max_amplitude: 噪声的最大幅度
max_area_ratio: 文字面积占比的上限
max_bullet_lines: 以项目符号开头的行的占比上限
max_chars_messages_excerpt: 消息摘录的最大字符数
max_chars_per_field: 每个字段的最大字符数
max_col: 要删除的表格的最多列数
max_concurrent: 最大并发数
max_duplicate_10_grams: 重复的 10 词组合所占字符比例的上限
max_duplicate_5_grams: 重复的 5 词组合所占字符比例的上限
max_duplicate_6_grams: 重复的 6 词组合所占字符比例的上限
max_duplicate_7_grams: 重复的 7 词组合所占字符比例的上限
max_duplicate_8_grams: 重复的 8 词组合所占字符比例的上限
max_duplicate_9_grams: 重复的 9 词组合所占字符比例的上限
max_duplicate_line_characters: 重复行中字符的占比上限
max_duplicate_lines: 重复行的占比上限
max_duplicate_paragraph_characters: 重复段落中字符的占比上限
max_duplicate_paragraphs: 重复段落的占比上限
max_duration: 时长上限（秒）
max_ellipses_per_word: 省略号数与词数之比的上限
max_ellipsis_lines: 以省略号结尾的行的占比上限
max_example_num: 作为上下文的示例数上限
max_face_count: 人脸数上限
max_file_size: 单个文件解压后的大小上限（字节）
max_frames: 最多处理的帧数
max_gleaning: 追加询问模型的最多次数
max_hashes_per_word: 井号数与词数之比的上限
max_height: 高度上限（像素）
max_latency_ms: 延迟上限（毫秒）
max_len: 长度上限（字符数）
max_line_breaks_per_word: 换行数与词数之比的上限
max_line_gap: 视为同一条线的最大间隙
max_mean_word_length: 平均词长上限
max_messages_for_prompt: 放进提示词的消息数上限
max_model_len: vLLM 的最大上下文长度
max_new_tokens: 最多生成的 token 数
max_num: 数量上限
max_num_seqs: vLLM 同时处理的最多序列数
max_pending_edge_buffer_task: 排队的边缓冲任务数上限
max_pending_filter_tasks: 排队的过滤任务数上限
max_ppl: 困惑度上限
max_query_chars_for_prompt: 提示词中问题的最大字符数
max_ratio: 比例上限
max_recall: 召回率上限
max_repeated_characters: 重复行中字符的占比上限
max_res: 分辨率上限，超过则缩小
max_response_chars_for_prompt: 提示词中回答的最大字符数
max_response_len_for_empty_check: 回答短于此长度时疑似空回复
max_round: 放进提示词的最多对话轮数
max_rounds: 用户发言轮数的上限
max_score: 分数上限
max_segment_frames: 每段的最多帧数
max_share: 该文字占比的上限
max_short_lines: 短行的占比上限
max_size: 大小上限
max_snr: 信噪比上限（dB）
max_tasks_per_batch: 每批最多的标注任务数
max_token_num: 子文档合计的 token 数上限
max_tokens: token 数上限
max_top_2_gram: 最常见的 2 词组合所占字符比例的上限
max_top_3_gram: 最常见的 3 词组合所占字符比例的上限
max_top_4_gram: 最常见的 4 词组合所占字符比例的上限
max_total_size: 解压后的总大小上限（字节）
max_total_tokens: 总 token 数上限
max_turns: 消息数上限，不含系统消息
max_value: 数值上限
max_width: 宽度上限（像素）
max_words: 词数上限
media_filter.column: 存放文件路径的列
media_filter.condition: SQL 条件，可以用图片宽高、音频时长和文件大小
memory_per_sample: 每条样本预估的内存（MB）
merge_batch_size: 合并操作的批大小
messages_key: 消息列表所在的字段
meta_output_key: meta 中保存结果的键
meta_tag_key: meta 中待归并的标签键
method: 哈希方法
mhr_path: MoHR 资源目录
min_action_num: 动作数下限
min_alphabetic_words: 含字母的词的占比下限
min_amplitude: 噪声的最小幅度
min_area_ratio: 文字面积占比的下限
min_col: 要删除的表格的最少列数
min_confidence: 置信度下限
min_dependency_num: 实体的依存关系数下限
min_dialog_quality_low_axes_for_signal: 至少几个维度低分才发出信号
min_duration: 时长下限（秒）
min_face_count: 人脸数下限
min_frame_threshold: 至少在这么多帧里出现才算水印像素
min_frames_for_smoothing: 进行平滑所需的最少帧数
min_height: 高度下限（像素）
min_horizontal_lines: 判为含子图所需的最少水平线数
min_last_split_duration: 最后一段的最短时长（秒）
min_len: 长度下限（字符数）
min_line_length: 短于此长度的行或线段不参与判断
min_mean_word_length: 平均词长下限
min_medium_signals_for_watchlist: 列入观察名单所需的中等信号数
min_num: 数量下限
min_ppl: 困惑度下限
min_punctuated_lines: 以句末标点结尾的行的占比下限
min_query_len_for_empty_check: 问题达到此长度才检查空回复
min_ratio: 比例下限
min_recall: 召回率下限
min_repeat_sentence_length: 短于此长度的句子不去重
min_rounds: 用户发言轮数的下限
min_scene_len: 场景的最短长度（帧）
min_score: 分数下限
min_segment_frames: 每段的最少帧数
min_sentences: 句子数下限
min_share: 该文字占比的下限
min_size: 大小下限
min_snr: 信噪比下限（dB）
min_stop_words: 至少要出现的停用词个数
min_tokens: token 数下限
min_tool_fail_count_for_signal: 工具至少失败几次才发出信号
min_tool_rounds_for_ratio_signal: 至少几轮工具调用才检查成功率
min_turns: 消息数下限，不含系统消息
min_value: 数值下限
min_vertical_lines: 判为含子图所需的最少竖直线数
min_width: 宽度下限（像素）
min_window: 检测局部极小值的半窗口
min_words: 词数下限
min_words_per_line: 词数少于此值的行会被删除
minhash_batch_size: 计算 MinHash 的批大小
mllm_mapper_args: 传给多模态模型算子的参数
mode: 转换方式，如 s2t（简转繁）、t2s（繁转简）
model: 模型名，默认用已配置的模型
model_cfg: MMPose 的模型配置文件
model_dir_ASR: 语音识别模型的名称或目录
model_dir_emo: 语音情感模型的名称或目录
model_factory: 创建模型的函数
model_files: 模型权重文件的路径
model_function: 文件中创建模型的函数名
model_kwargs: 创建模型的参数
model_name: 模型名称
model_params: 初始化模型的参数
model_path: 模型的路径
moge_field: MoGe 标定结果所在的字段
mojibake: 是否修复编码错误造成的乱码
multiline: 是否删除多行注释
n_sample_frames: 每段均匀抽取的帧数
n_shot: 验证时的示例数
near_deduplicator.threshold: 判为重复的 Jaccard 相似度阈值（0 到 1），越高删得越少
negative_sentiment_substrings: 表示负面情绪的关键词
ngram: 连续取多少个词，一个汉字算半个词
nickname_key: meta 中保存称呼关系的键
nmf_iter_num: NMF 的最大迭代次数
no_empty_turns: 是否要求每一轮都有内容
normalization: Unicode 规范化形式：NFC、NFKC、NFD 或 NFKD
notification_config: 通知的配置
notification_events: 需要通知的事件
num_bands: LSH 的 band 数，默认由阈值推出
num_beams: 束搜索的宽度
num_blocks: SimHash 的分块数，必须大于汉明距离
num_edge_buffer_task_returns: 每次等待返回的边缓冲任务数
num_filter_task_returns: 每次等待返回的过滤任务数
num_inference_steps: 推理步数，越多质量越好也越慢
num_permutations: MinHash 的哈希个数，越多越准也越慢
num_rows_per_band: LSH 每个 band 的行数，默认由阈值推出
ocr_error_char: 是否模拟 OCR 错误
onnx_det_model: yolox_l.onnx 的路径
onnx_pose_model: 姿态模型 ONNX 文件的路径
op_specs: 各子算子的名称和参数
optical_flow_key: 保存光流的字段
original_data_save_path: 保存原始数据的路径
original_fps: 原视频的帧率
outlier_velocity_threshold: 判为异常手腕速度的阈值
output: 写入结果的列
output_depth: 是否输出深度图
output_dir: 输出目录
output_format: 输出形式：path（路径）或 bytes（字节）
output_hfov: 是否输出水平视场角
output_intrinsics: 是否输出相机内参
output_key: 保存结果的键
output_mask: 是否输出有效像素的掩码
output_pattern: 解析模型输出的正则
output_pattern_template: 解析模型输出的正则模板
output_points: 是否输出点图
output_schema: 要抽取的字段及其说明
output_vfov: 是否输出垂直视场角
output_video_dir: 保存输出视频的目录
overlap_duration: 相邻片段重叠的时长（秒）
overlap_filter.method: 比较方式：exact（相同）、ngram（包含）或 near（近似）
overlap_filter.threshold: 判为重叠的阈值
overlap_len: 相邻文本块重叠的长度
overwrite: 是否覆盖已有结果
overwrite_output: 是否覆盖输出文件
p: 执行的概率（0 到 1）
pairs: 偏好数据转成 messages 格式时采用的列名
palm_joint_index: 手掌位置对应的 MANO 关节序号
paragraph_separator: 切分段落的正则
parent_caption_key: 保存父图标题的字段
parent_label_key: 保存父图标签的字段
path_replacement: 替换文件路径的文本
pattern: 要匹配的正则表达式
pem_replacement: 替换 PEM 内容的文本
perplexity_high_threshold: 判为困惑度过高的阈值
phone_replacement: 替换电话号码的文本
phrases: 按字面匹配的词语
phrases_file: 每行一个词语的文本文件
pii_mapper.mode: 处理方式：placeholder（占位符）、partial（部分打码）或 remove（删除）
placeholder: 统一使用的占位符
point_cloud_dir_for_metric: 保存点云的目录
poll_interval: 轮询间隔（秒）
pooling: 从隐藏状态得到向量的方式
poor_reply_quality_max: 判为回答差的最高质量分
pose_key: 保存姿态信息的键
position: 必须出现在文本的什么位置
preferred_output_lang: 模型输出所用的语言
primary_key: 保存首要工具类型的键
primary_tool_key: 首要工具所在的键
prob_threshold: 水印概率的阈值，达到即删除
project_id: Label Studio 的项目 ID
project_name_prefix: 新建项目的名称前缀
prompt: 提示词
prompt_key: 提示词所在的字段
prompt_mapper.prompt: 提示词，可含 {text} 这样的占位符
prompt_template: 提示词的模板
qa_pair_template: 单个问答对的模板
query_attributes: 要查询的属性
query_entities: 要查询的实体
query_entity_type: 要查询的相关实体类型
query_key: 问题所在的字段
query_preview_max_chars: 问题预览的最大字符数
query_template: 提示词中问题部分的模板
radius: 模糊半径
raw_key: 保存模型原始回复的键
ray_bts_minhash_cpp_deduplicator.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
ray_bts_minhash_deduplicator.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
ray_bts_minhash_deduplicator_with_uid.tokenization: 切分方式，中文要用 character（按字），默认的 space 按空格
ray_repartition_pipeline.num_blocks: 目标数据块数
reason_key: 保存生成理由的字段
record_delimiter: 输出中各记录的分隔符
redact_keys: 要脱敏的字段
redaction_mode: 脱敏方式
redaction_placeholder: 脱敏所用的占位文本
redis_address: Redis 服务的地址
reduce_mode: 多个分数的汇总方式：avg、max 或 min
reference: 参照数据集的文件或目录
reference_key: 参照数据集中的列、路径或角色
reference_template: 参考文本的模板
rejected_key: 保存被拒绝回答的字段
relation_key: 保存实体关系的字段
relation_pattern: 解析关系记录的正则
relative: 是否按画面对角线把光流归一化
relevant_char_key: meta 中保存事件相关人物的键
remove_citations: 是否去掉 [1] 之类的引用标记
remove_empty_turns: 是否删除没有内容的轮次
remove_javascript_lines: 是否删除提到 JavaScript 的行
remove_local: 上传成功后是否删除本地文件
remove_policy_lines: 是否删除关于 cookie 和使用条款的行
remove_system: 是否删除系统消息
remove_unanswered: 是否删除结尾处没有回复的消息
remove_unpunctuated_lines: 是否删除不以句末标点结尾的行
rename: 旧列名及其新名字
rep_len: 统计重复所用的 n-gram 长度
repl: 替换成的文本，默认为空
replace_equivalent_num: 是否把数字换成等价写法
replace_homophone_char: 是否替换为同音字
replace_similar_word: 是否替换为近义词
request_id_keys: 请求 ID 可能所在的字段
require_support_demos: 是否要求回复同时给出例证
response_key: 回答所在的字段
response_metadata_key: 回复元数据所在的字段
response_path: 从 API 响应中取内容的路径
response_preview_max_chars: 回答预览的最大字符数
response_template: 提示词中回答部分的模板
result_key: 保存结果的键
resume_download: 是否断点续传
retain_html_tags: 表格中是否保留 HTML 标签
retry_num: 重试次数
reverse: 是否从大到小排序
revision: 模型的版本
robot_type: 机器人类型的标识
roi_key: 水印区域所在的字段
roi_strings: 水印所在的区域
roi_type: 区域的单位：pixel（像素）或 ratio（比例）
rules: 规则集：gopher、c4、fineweb，或它们的列表
run_for_tiers: 只对这些坏例等级运行
s3_bucket: 上传到的存储桶
s3_prefix: 存储桶中的路径前缀
sam2_hf_model: SAM2 模型的名称或目录
sample_selector.by: 按这些表达式的值分组后分别抽样
samples_per_task: 每个标注任务的样本数
sampling_fps: 每秒抽取的帧数
sampling_params: 生成参数，如 temperature、top_p
save_dir: 保存生成文件的目录
save_field: 保存结果的字段
save_mesh_dir: 保存手部网格图的目录
save_visualization_dir: 保存可视化结果的目录
savgol_polyorder: Savitzky-Golay 滤波的多项式阶数
savgol_window: Savitzky-Golay 滤波的窗口长度
schema: 回复须符合的 JSON Schema
score_file: 打分函数所在的 Python 文件
score_fn: 打分函数
score_function: 文件中打分函数的名称
score_key: meta 中保存分数的键
score_kwargs: 传给打分函数的参数
script: 按这种文字的占比判断，如 han、latin
secret_replacement: 替换密钥的文本
seed: 随机种子，相同则结果相同
seed_file: ChatML 格式的种子文件路径
segment_field: 动作分段所在的字段
segmentor_name: 人体分割模型的名称
segmentor_path: 人体分割模型的目录
select_num: 选取的条数
select_ratio: 选取的比例
sentiment_candidates: 候选情感
separator: 拼接多个文件所用的分隔符
sequential: 是否把各种增强方法串联使用
set: 要写入的列及其表达式
share: 保留的比例
short_line_length: 短行的最大字符数
show_progress: 是否显示进度
shuffle: 是否打乱顺序
signal_hard_query_poor_reply: 难题且回答差时是否发出信号
signal_on_high_perplexity: 困惑度过高时是否发出信号
signal_on_llm_analysis_low: 模型分析分低时是否发出信号
signal_on_llm_text_quality_low: 文本质量分低时是否发出信号
signal_on_low_dialog_quality_meta: 对话质量低时是否发出信号
signal_on_low_tool_success_ratio: 工具成功率低时是否发出信号
signal_on_negative_sentiment_hint: 出现负面情绪时是否发出信号
signal_on_suspect_empty_response: 疑似空回复时是否发出信号
signal_on_tool_fail: 工具失败时是否发出信号
similarity_threshold: 与种子示例的相似度阈值，超过则不保留
size: 计算光流前把帧缩放到的尺寸
skill_types_key: 技能类型所在的键
skip_brackets: 是否跳过只有括号的行
skip_existing: 是否跳过已存在的文件
skip_html_tags: 是否跳过只有 HTML 标签的行
skip_latex_env: 是否跳过 LaTeX 环境声明行
skip_markdown_headers: 是否跳过 Markdown 标题行
smooth_joints: 是否同时平滑关节位置
source_entity: 关系的起点实体
spaces: 是否把连续空格合并为一个
spacy_auto_download: 是否自动下载 spaCy 模型
spacy_ner_max_chars: 实体识别处理的最大字符数
spacy_ner_model: spaCy 实体识别模型
spacy_ner_models: 多个 spaCy 实体识别模型
speech_ASR: 保存语音识别结果的字段
speech_Emo: 保存语音情感的字段
speed_smooth_window: 速度平滑的窗口大小
spelling_error_word: 是否模拟拼写错误
split_duration: 每个片段的时长（秒）
split_pattern: 按此正则切分文本
split_random_word: 是否用空格随机拆开单词
stop_words: 停用词，其他语言需要替换
stopwords_dir: 停用词表所在的目录
store_per_tool_results: 是否保存每次工具调用的结果
strategy: 处理所用的策略
strength: 对原图改动的程度（0 到 1）
stride: 取帧的步长
sub_doc_template: 每个子文档的模板
substrings: 含有这些子串的词会被删除
success_patterns: 判为工具调用成功的正则
suffixes: 要保留的文件后缀
summary_key: meta 中摘要所在的键
support_text_key: meta 中保存佐证原文的键
swap_random_char: 是否随机交换相邻字符
swap_random_word: 是否随机交换相邻单词
system: 系统提示词
system_key: 系统提示词所在的列
system_mode: 样本已有系统提示词时是否替换
system_prompt: 系统提示词
system_prompt_template: 系统提示词的模板
tables_field_name: 保存抽取出的表格的字段
tag_field_name: 保存标签或结果的字段
tag_field_name_human_track_path: 保存人物轨迹路径的字段
tag_field_name_people_num: 保存人数的字段
tag_field_name_track_video_caption: 保存轨迹描述的字段
tag_field_name_video_track_is_child: 保存“是否为儿童”的字段
tag_list: 候选标签
tag_template: 每个标签及其频次的模板
tags: 要求视频含有的标签
target_entity: 关系的终点实体
target_tag_template: 目标标签的模板
target_tags: 目标标签
target_value: 字段取这些值时保留样本
task_desc: 验证任务的描述
task_memory: 每个任务预留的内存（字节）
task_sentence: 当前任务的指令
temp_save_path: 临时文件的目录
temp_video_path: 临时视频的目录
temperature: 生成的随机程度
tensor_parallel_size: vLLM 张量并行的卡数
text_chunk_mapper.max_len: 每块的最大长度（字符数，指定分词器时为 token 数）
text_key: 要处理的列、嵌套字段或角色
text_key_second: 第二段文本所在的字段
text_pair_similarity_filter_args: 传给文本对相似度过滤器的参数
text_update_strategy: 生成描述后更新文本的方式
thresh: 手部检测的置信度阈值
threshold: 检测的阈值
timeout: 超时时间（秒）
to: 要转换成的格式
token_num_filter.max_num: token 数上限
token_num_filter.min_num: token 数下限
tokenization: 是否先用模型分词
tokenizer: 分词器
tokenizer_model: SentencePiece 分词模型的路径
tool_calls_answered: 是否要求每次工具调用都有结果
tool_role_names: 表示工具消息的角色名
tool_success_ratio_max_for_signal: 工具成功率低于此值时发出信号
tool_types_key: 工具类型所在的键
tool_types_meta_key: meta 中工具类型所在的键
top_k_dominant: 保留的主要工具类型数
top_p: 核采样的累计概率
top_ratio: 选取排在最前面的比例
topic_candidates: 候选话题
topk: 选取排在最前面的个数
torch_dtype: 加载模型的浮点精度
trajectory_alpha: 轨迹叠加的不透明度
trajectory_text_max_chars: 轨迹文本的最大字符数
trim: 是否去掉首尾空白
trust_remote_code: 是否允许运行模型自带的代码
try_num: 调用或解析失败时的尝试次数
tuple_delimiter: 输出中各项的分隔符
undistorted_video_field: 保存去畸变视频的字段
union_find_parallel_num: 并查集的并行数
union_threshold: 哈希分组达到此大小就合并
upload_field: 待上传文件路径所在的字段
upper_percentile: 所选区间的百分位上限
upper_rank: 所选区间的名次上限
upsample: 是否上采样
url_replacement: 替换网址的文本
usage_key: 用量信息所在的字段
use_mask: 是否用分割掩码辅助预测
use_prepare_env: 是否自动准备运行环境
use_words_aug: 是否把相邻的词组合后再匹配，中文需要开启
user_label: 历史文本中用户的称呼
valid_as_demo: 是否把验证样本当作示例
valid_dataset: 验证集
verbose: 是否输出详细信息
vertical_flip: 是否垂直翻转
vggt_model_path: VGGT 模型的路径
vid_cap_from_frm_args: 由抽帧生成描述的参数
vid_cap_from_vid_args: 由视频生成描述的参数
vid_tag_from_aud_args: 由音轨生成标签的参数
vid_tag_from_frm_args: 由抽帧生成标签的参数
video_backend: 视频后端：ffmpeg 或 av
video_depth_model_path: 视频深度模型的路径
video_describe_model_path: 视频描述模型的路径
video_facetrack_attribute_emotion: 保存人脸属性和情绪的字段
video_key: 视频路径所在的字段
visualization_dir: 保存可视化结果的目录
wait_for_annotations: 是否等待标注完成
warmup: 预热的帧数
weights_path: 模型权重的路径
where: SQL 条件，其他数据保持原样
where_filter.condition: 针对单条数据的 SQL 条件
whole_words: 是否只匹配完整的单词
width: 是否把全角字母和数字转为半角
wilor_model_config: WiLOR 配置文件的路径
wilor_model_path: WiLOR 模型的路径
window: 比较时连续取多少个词，更短的文本必须完全相同
window_size: 比较时连续取多少个词或字
word_limit: 提示模型输出的字数
words_aug_group_sizes: 把几个相邻的词组合起来
words_aug_join_char: 组合词之间的连接字符
words_num_filter.max_num: 词数上限
words_num_filter.min_num: 词数下限
yoloe_conf: YOLOE 检测的置信度阈值
yoloe_path: YOLOE 模型的路径
zh_to_en_hf_model: 中译英模型
zh_to_en_model_params: 中译英模型的参数
