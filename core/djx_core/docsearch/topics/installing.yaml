# Getting Data-Juicer to run on a machine.

Python versions:
  en: >-
    Data-Juicer 1.6.1 needs Python 3.10 or later; 3.10 to 3.12 are the safest, since it pins `dill` 0.3.8 and `multiprocess`
    0.70.16 and many model packages lag behind. Python 3.8 and 3.9 only work with old releases. Use a fresh virtual environment.
  zh: >-
    Data-Juicer 1.6.1 需要 Python 3.10 及以上；3.10 到 3.12 最稳妥，因为它固定了 `dill` 0.3.8 和 `multiprocess` 0.70.16，
    而且许多模型依赖包跟进较慢。Python 3.8、3.9 只能用旧版本。建议使用全新的虚拟环境。
  source: data_juicer/README.md
  about: [python version, python support install]
  asked: [which python versions are supported, does it run on python 3.8 or 3.12, Which Python version is recommended,
    Does it work with Python 3.8 or 3.13, Does it work on Python 3.12 or 3.13, We are stuck on Python 3.8,
    Which interpreter version do you recommend, 支持哪些 python 版本, python 版本要求, 对 python 版本有什么要求, python 3.11 能用吗,
    python 3.9 能装吗, python 3.12 上装不了吗]

Operating systems:
  en: >-
    Data-Juicer is developed for Linux, and its base package also installs on macOS and ARM64. Windows is not fully supported, so use WSL
    or the Docker image: backslashes in `dataset_path` are misread, and some operators need packages that must be compiled (`kenlm`, `simhash-pybind`) or exist only for Linux (`vllm`).
    Where processes are not forked (Windows, macOS), put your own script under `if __name__ == "__main__":`, or set `np: 1`.
  zh: >-
    Data-Juicer 主要面向 Linux，基础包也能装在 macOS 和 ARM64 上。Windows 尚未完全支持，建议用 WSL 或 Docker 镜像：`dataset_path` 里的反斜杠会被误读，部分算子的依赖需要编译（`kenlm`、
    `simhash-pybind`），或只支持 Linux（`vllm`）。在不使用 fork 的系统（Windows、macOS）上，自己的脚本要放在
    `if __name__ == "__main__":` 之下，或设置 `np: 1`。
  source: data_juicer/README.md
  about: [system support|install|raises, system install raises, system]
  terms: [windows, macos, linux]
  asked: [can I run it on windows, install on a mac with apple silicon, 'Can it run on Windows 10? It installs but the demo fails',
    Does it work on an Apple Silicon Mac, Can I install it on a MacBook with Apple silicon,
    Is native Windows supported or do I need WSL, Has anyone got it working on Windows 10 with Anaconda, windows 上能用吗, mac 安装,
    这个工具能在 windows 上跑吗, mac 或 arm 服务器上能用吗, mac 上能跑吗, windows 系统可以用吗，跑 demo 报错,
    只有 windows 电脑，能用吗]

Docker:
  en: >-
    Pull `datajuicer/data-juicer:<version_tag>`, such as `v1.4.3`, or build the repository's `Dockerfile`. Mount your data and
    `~/.cache`, so that models are downloaded once, and add `--gpus all` for GPU operators. If Docker Hub is out of reach, pull
    the same name through a registry mirror. Paths in the recipe are those inside the container.
  zh: >-
    拉取 `datajuicer/data-juicer:<version_tag>`（如 `v1.4.3`），或用仓库里的 `Dockerfile` 自行构建。挂载数据目录和 `~/.cache`，
    模型就只需下载一次；GPU 算子要加 `--gpus all`。连不上 Docker Hub 时可通过镜像加速站拉取同名镜像。配方里的路径要写容器内的路径。
  example: |
    docker run --rm -v "$PWD":/work -v ~/.cache:/root/.cache -w /work datajuicer/data-juicer:v1.4.3 dj-process --config recipe.yaml
  language: sh
  source: https://github.com/datajuicer/data-juicer/blob/v1.4.3/docs/tutorial/Installation.md
  about: [docker]
  terms: [container image]
  asked: [is there an official docker image, run in a container, Is there an official Docker image and how do I use it,
    Is there an official container image, I cannot pull the image from Docker Hub,
    How do I mount my data and run a recipe in the container, docker pull of your image times out from China,
    Every new container downloads the models again, How do I give the container access to GPUs, 有官方镜像吗, docker 镜像拉取不了,
    docker 镜像拉不下来，怎么在容器里运行, 有官方镜像吗，怎么用, docker 镜像拉不下来, 容器里怎么挂载数据运行,
    镜像的 tag 有哪些，最新的是哪个, 容器重启以后模型缓存就没了, docker run 的命令怎么写]

Installing from source:
  en: >-
    Clone the repository and run `uv pip install -e .` in it, adding extras such as `".[generic,nlp]"` as needed. Only a checkout
    has `demos/`, `app.py` and `service.py`. If your edits have no effect, a copy from PyPI is being imported instead: check
    `data_juicer.__file__`, and uninstall `py-data-juicer` first.
  zh: >-
    克隆仓库后在其中执行 `uv pip install -e .`，按需加上可选依赖，如 `".[generic,nlp]"`。`demos/`、`app.py` 和 `service.py`
    只在源码仓库里有。如果改了源码却不生效，说明导入的是 PyPI 装的那份：查看 `data_juicer.__file__`，并先卸载 `py-data-juicer`。
  source: https://github.com/datajuicer/data-juicer/blob/v1.4.3/docs/tutorial/Installation.md
  about: [from_source]
  asked: [my changes to the source code are not picked up, I edited the source but my change has no effect,
    'pip install -e with extras, what is the right command', I edited the source but dj-process still runs the old code,
    How do I install from a git clone, What is the difference between pip install and installing from the repo, 修改源码后不生效,
    源码安装步骤, 怎么从源码安装, 改了源码里的算子，运行时没有生效, 改了源码但是运行没有生效, 源码方式怎么安装,
    pip 装的版本和 github 上的代码不一致]

A package fails to build:
  en: >-
    Installation usually fails on a package that is compiled from C++, such as `kenlm`, `simhash-pybind` or `fasttext`. Install
    a compiler and CMake (`build-essential cmake` on Debian, Xcode's tools on macOS) and use Python 3.10 to 3.12. Or avoid them:
    install plain `py-data-juicer` rather than `[all]`, then `dj-install --config recipe.yaml` for just what your recipe needs,
    or use the Docker image.
  zh: >-
    安装失败多半卡在需要 C++ 编译的包上，如 `kenlm`、`simhash-pybind`、`fasttext`。请安装编译器和 CMake（Debian 上是
    `build-essential cmake`，macOS 上是 Xcode 命令行工具），并使用 Python 3.10 到 3.12。也可以绕开：只装 `py-data-juicer` 而不是
    `[all]`，再用 `dj-install --config recipe.yaml` 安装配方所需的依赖，或直接用 Docker 镜像。
  source: data_juicer/utils/lazy_loader.py
  about: [install raises|hang|speed|build, build raises]
  errors: [failed building wheel, failed to build, could not build wheels, may require system-level dependencies,
    subprocess-exited-with-error, microsoft visual c++]
  terms: [compile error, gcc, build wheel, 编译失败, 安装报错]
  asked: [pip install fails, pip install fails while compiling kenlm, 'Installing with [all] ends in a build error',
    pip fails while compiling kenlm or fasttext, Getting requirements to build wheel ends in an error,
    Installation needs cmake and gcc, 'ERROR during pip install: building the wheel for a C++ extension exits with code 1',
    安装报错, 安装依赖时编译失败, pip 安装失败，编译 fasttext 的 wheel 报错, 安装依赖时一直卡住或者报 cmake 错误,
    安装时编译 kenlm 失败, fasttext 装不上, pip 安装构建 wheel 的时候报错, 源码编译安装报错, pip install -v -e . 到一半报编译错误]

Packages installed during a run:
  en: >-
    Data-Juicer imports heavy packages through `LazyLoader`, which installs a missing one with uv or pip in the middle of a run;
    even a text recipe pulls in `torch` and `ray` the first time. No option turns this off. Install beforehand with
    `dj-install --config recipe.yaml`, and set `UV_DEFAULT_INDEX` and `PIP_INDEX_URL` to use a mirror.
  zh: >-
    Data-Juicer 通过 `LazyLoader` 导入较重的依赖，缺少时会在运行中用 uv 或 pip 自动安装；即使是纯文本配方，首次运行也会装上 `torch` 和
    `ray`。没有开关可以关闭它。可先用 `dj-install --config recipe.yaml` 装好，并用 `UV_DEFAULT_INDEX` 和 `PIP_INDEX_URL` 指定镜像源。
  djx:
    en: 'It never installs during a run; `djx doctor` prints the command for what is missing.'
    zh: '运行中从不安装依赖；`djx doctor` 会给出缺失依赖的安装命令。'
  source: data_juicer/utils/lazy_loader.py
  about: [automatic install, automatic download packages]
  errors: [uv not found or failed]
  terms: [auto install, lazy loading, 自动安装]
  asked: [why does it install packages while running, disable automatic installation,
    Why does it pip install things while my job is running, Can I disable the automatic installation of dependencies,
    Why does it pip install things while processing, How do I disable the automatic installation of dependencies,
    The lazy loader changed my torch version, In the middle of a job it runs uv pip install and fails because we have no network,
    运行时为什么自动装包, 关闭自动安装依赖, 运行时总是自动安装依赖，能关掉吗, 为什么一跑就开始下载 torch 和 ray,
    运行的时候自己在装包，能关掉吗, 每次启动都自动安装依赖很慢, 自动装依赖能指定国内源吗, 任务一启动就去 pip 装 torch，等了半天]

Conflicting package versions:
  en: >-
    An `ImportError`, `AttributeError` or `TypeError` inside a library usually means that versions do not match. Reinstall in a
    fresh environment. Data-Juicer 1.6.1 wants `datasets` 4.7 or later, `numpy` 1.26.4 or later, exactly `dill` 0.3.8 and
    `multiprocess` 0.70.16, and, without declaring it, `jsonargparse<5` and `aiohttp`. `dj-install --config recipe.yaml` adds
    the operators' packages at the versions it declares.
  zh: >-
    第三方库内部抛出的 `ImportError`、`AttributeError` 或 `TypeError` 通常是版本不匹配，建议在全新环境中重装。Data-Juicer 1.6.1 要求
    `datasets` 4.7 及以上、`numpy` 1.26.4 及以上，固定 `dill` 0.3.8 和 `multiprocess` 0.70.16，另外还需要未声明的 `jsonargparse<5` 和
    `aiohttp`。`dj-install --config recipe.yaml` 会按声明的版本安装算子的依赖。
  source: data_juicer/README.md
  about: [packages version, version raises, packages version raises]
  errors: [numpy.dtype size changed, compiled using numpy 1, jsonargparse]
  terms: [numpy, pyarrow, transformers, torch, fsspec, pydantic, dependency conflict, 依赖冲突, 版本不兼容]
  asked: [After upgrading numpy or datasets I get an ImportError, pip reports conflicting dependencies,
    An import error inside datasets or pyarrow right after installing, Is numpy 2 supported,
    It conflicts with the other packages in my environment, AttributeError from jsonargparse as soon as I start dj-process,
    依赖版本冲突怎么解决, datasets 或 pyarrow 版本不兼容导致报错, 装完之后 import 就报错，像是版本不兼容,
    numpy 和 datasets 应该用什么版本, 依赖冲突怎么解决, pydantic 或者 pyarrow 版本不对导致启动失败]

A name cannot be imported:
  en: >-
    If the name is missing from a `data_juicer` module, the script and the installed package are of different releases: update
    both, and in a checkout run `pip install -e .`. `Executor`, for one, is now `DefaultExecutor` in `data_juicer.core`. If it is
    missing from another library, that library's version does not fit, so reinstall in a fresh environment.
  zh: >-
    如果是 `data_juicer` 自己的模块里找不到这个名字，说明脚本与已安装的包不是同一个版本：请把两者都更新，在源码目录则执行 `pip install -e .`。
    例如 `Executor` 现在是 `data_juicer.core` 里的 `DefaultExecutor`。如果出自其他库，则是该库的版本不合适，建议在全新环境中重装。
  source: data_juicer/core/__init__.py
  errors: [cannot import name]
  asked: [A demo imports a class that data_juicer.core does not have, 示例脚本导入的类在 data_juicer 里不存在]

Workers fail on a code object:
  en: >-
    `code() argument 13 must be str, not int` means that `dill` is too old for Python 3.11, so the workers die at once. Install
    `dill==0.3.8` with `multiprocess==0.70.16`, as Data-Juicer 1.6.1 requires.
  zh: >-
    `code() argument 13 must be str, not int` 说明 `dill` 太旧，不支持 Python 3.11，所以子进程一启动就退出。请按 Data-Juicer 1.6.1 的要求安装
    `dill==0.3.8` 和 `multiprocess==0.70.16`。
  source: data_juicer/README.md
  errors: [code() argument 13]
  asked: [On Python 3.11 any np above 1 fails with a TypeError from dill, Python 3.11 下 np 大于 1 就报 dill 的类型错误]

A command or module is not found:
  en: >-
    The package is `py-data-juicer`, imported as `data_juicer`, and `dj-process` exists only in the environment where it is
    installed: activate that one and check `python -c "import data_juicer"`. If `data_juicer.tools.process_data` is missing, the
    installation is incomplete; reinstall, or run `python tools/process_data.py --config recipe.yaml` from a checkout. For any
    other missing module, run `dj-install --config recipe.yaml`.
  zh: >-
    包名是 `py-data-juicer`，导入名是 `data_juicer`，`dj-process` 只存在于安装它的那个环境里：激活该环境，并用
    `python -c "import data_juicer"` 检查。若缺少 `data_juicer.tools.process_data`，说明安装不完整，请重装，或在源码目录执行
    `python tools/process_data.py --config recipe.yaml`。缺少其他模块时，执行 `dj-install --config recipe.yaml`。
  djx:
    en: '`djx doctor` names the missing packages and the command that installs them.'
    zh: '`djx doctor` 会列出缺少的依赖及安装命令。'
  source: tools/dj_install.py
  about: [packages not_found]
  errors: [no module named, command not found]
  asked: [dj-process is not recognized, 'After installing from GitHub, dj-process cannot import data_juicer.tools.process_data',
    The shell does not know dj-process, I installed it but the shell does not know dj-process, Python cannot import data_juicer,
    'After pip install from git, dj-process cannot import data_juicer.tools.process_data', 找不到 dj-process 命令, 提示缺少模块,
    装完之后找不到 dj-process 命令, 运行时提示没有 data_juicer 这个模块, 安装成功了但是找不到 dj-process 命令,
    提示没有 data_juicer 这个模块, 从 github 直接 pip 安装后 dj-process 启动就报找不到模块]

Hardware:
  en: >-
    No GPU is needed. Rule-based filters, cleaners and deduplicators run on CPUs and gain nothing from one; operators with a
    neural model use CUDA when it is there and otherwise run slowly on the CPU. Data is memory-mapped from disk, so allow free
    disk of several times the dataset for the cache; near-duplicate removal is what needs most memory.
  zh: >-
    不需要 GPU。基于规则的过滤、清洗和去重算子只用 CPU，有 GPU 也不会更快；带神经网络模型的算子在有 CUDA 时自动使用，否则在 CPU 上较慢地运行。
    数据通过内存映射从磁盘读取，缓存需要数倍于数据集的磁盘空间；最耗内存的是近似去重。
  source: data_juicer/ops/base_op.py
  about: [hardware]
  terms: [system requirements, specs, 硬件要求, 配置要求]
  asked: [what hardware do I need, can it run without a gpu, Do I need a GPU to use it,
    What machine do I need for a terabyte of text, Can I run it on a laptop with only a CPU,
    What machine do I need for 100GB of text, Will a GPU speed up the text filters, What sort of server should I rent to use this,
    对机器配置有什么要求, 没有显卡能用吗, 必须要有显卡才能用吗, 对机器的内存和硬盘有什么要求, 必须要有 gpu 才能用吗,
    处理 1t 数据需要多少内存和磁盘, 普通的台式机没有独立显卡能跑吗]

Accelerators other than CUDA:
  en: >-
    Only CUDA and the CPU are supported: `accelerator` takes `cuda` or `cpu`, and models are placed on `cuda:N`. There is no code
    for Ascend NPUs or Apple's MPS, where model operators fall back to the CPU. Serve the model yourself behind an
    OpenAI-compatible API and use the API operators, or adapt `get_model`.
  zh: >-
    只支持 CUDA 和 CPU：`accelerator` 只能取 `cuda` 或 `cpu`，模型被放到 `cuda:N` 上。没有针对昇腾 NPU 或苹果 MPS 的代码，
    在这些设备上模型算子会退回 CPU。可以自己把模型部署成兼容 OpenAI 的服务再用 API 类算子，或修改 `get_model`。
  source: data_juicer/utils/model_utils.py
  about: [npu, npu support|gpu]
  terms: [ascend, 昇腾, 910b]
  asked: [Does it support Ascend NPUs or AMD cards, Installing on an NPU machine fails. Is it the device,
    Does it run on Huawei Ascend 910B, Can I use AMD cards or Apple MPS, Installing on an NPU machine fails,
    'Our cluster has only Ascend cards, no NVIDIA', 支持昇腾等国产卡吗, 在 NPU 机器上编译安装报错，是设备的问题吗, 支持昇腾 npu 吗,
    国产显卡能用吗, 在 npu 环境上安装报错是设备不支持吗, 没有 n 卡，只有国产加速卡]

A slow start:
  en: >-
    Before the first row, `dj-process` imports every operator and large libraries, parses the recipe, and converts the input to
    Arrow. A first run also installs missing packages and downloads models. Do those beforehand (`dj-install`), keep the caches
    between runs, and for many small jobs stay in one Python process and call `DefaultExecutor(cfg).run()` for each.
  zh: >-
    处理第一条数据之前，`dj-process` 要导入全部算子和大型依赖库、解析配方，并把输入转成 Arrow；首次运行还会安装依赖、下载模型。可以提前做好这些（`dj-install`）
    并保留缓存；大量小任务则放在同一个 Python 进程里，逐个调用 `DefaultExecutor(cfg).run()`。
  djx:
    en: 'Its commands keep a warm worker between runs.'
    zh: '命令之间会保留一个已预热的工作进程。'
  source: data_juicer/config/config.py
  about: [startup speed|hang]
  terms: [startup time, 启动慢]
  asked: [it takes 40 seconds before processing begins, import data_juicer is slow,
    'process_data.py takes minutes before it processes anything, even for a tiny file', Why is start-up so slow,
    Even ten rows take a minute before anything happens, Importing data_juicer is slow,
    There is a long pause between launching the command and the first operator, 启动很慢, 脚本启动很慢，要等很久才开始处理数据,
    几条数据也要跑一分钟，初始化耗时怎么减少, 启动特别慢，几条数据也要等很久, 初始化配置要花几十秒,
    命令敲下去要等一两分钟才开始处理]

FFmpeg and media libraries:
  en: >-
    Video and audio operators need the `ffmpeg` program on `PATH` (`apt install ffmpeg`, `brew install ffmpeg`), and the Python
    packages of `py-data-juicer[vision,audio]`, with `av` at the pinned 13.1.0. An error about `libGL.so.1` comes from OpenCV:
    install `libgl1`, or `opencv-contrib-python-headless`.
  zh: >-
    视频和音频算子需要 `PATH` 中有 `ffmpeg` 程序（`apt install ffmpeg`、`brew install ffmpeg`），以及 `py-data-juicer[vision,audio]`
    中的依赖，其中 `av` 固定为 13.1.0。关于 `libGL.so.1` 的报错来自 OpenCV：安装 `libgl1`，或改用 `opencv-contrib-python-headless`。
  source: https://github.com/datajuicer/data-juicer/blob/v1.4.3/docs/tutorial/Installation.md
  about: [ffmpeg raises|not_found|install|version]
  errors: [libgl.so]
  asked: [The video operators cannot find ffmpeg, import cv2 or av fails, 视频算子提示找不到 ffmpeg, av 这个包安装失败]

SimHash does not install:
  en: >-
    `simhash-py` builds only on Python 3.8 or older; on newer ones it fails in Cython, or on a missing longintrepr.h. Data-Juicer has
    replaced it with `simhash-pybind`, so install the current release, on Python 3.10 to 3.12. `kenlm` still needs a C++ compiler
    and CMake; on Windows use WSL or Docker. The base package needs neither.
  zh: >-
    `simhash-py` 只能在 Python 3.8 及以下编译，更高版本会在 Cython 阶段失败，或提示缺少 longintrepr.h。Data-Juicer 已改用 `simhash-pybind`，请在 Python 3.10 到 3.12
    上安装当前版本。`kenlm` 仍需要 C++ 编译器和 CMake，Windows 上建议用 WSL 或 Docker。基础安装不需要这两个包。
  source: data_juicer/README.md
  about: [simhash install|build]
  errors: [simhash-py, simhash.pyx, longintrepr]
  asked: [I cannot install the simhash package on Python 3.11, The simhash package will not compile on Python 3.11,
    simhash 这个依赖装不上]

Another version of Transformers:
  en: >-
    You may change it: only the `generic` and `all` extras pin `transformers` (4.57.1), `torch` (2.8.0) and `vllm` (0.11.0), and
    nothing checks the version at run time. A model that is newer than the library needs an upgrade. Keep the three compatible
    with each other, and test on a few rows with `skip_op_error: false`, since the cause may lie in the model's settings instead.
  zh: >-
    可以更换：只有 `generic` 和 `all` 这两个可选依赖组固定了 `transformers`（4.57.1）、`torch`（2.8.0）和 `vllm`（0.11.0），运行时不会检查版本。比库更新的模型需要升级库。
    注意三者要互相兼容，并用少量数据加 `skip_op_error: false` 测试，因为原因也可能在模型的设置上。
  source: data_juicer/README.md
  about: [huggingface version]
  terms: [transformers version]
  asked: ['Can I change the transformers version? An operator crashes in its pipeline',
    My model needs a newer transformers than the pinned one, 可以修改依赖里的 transformers 版本吗，怀疑报错是版本问题,
    transformers 版本被固定了，可以升级吗]

The sandbox's packages conflict:
  en: >-
    The sandbox's models and evaluators want different versions of the same packages: VBench pins `transformers` 4.33.2, which
    Data-Juicer's own requirement excludes. They cannot share an environment, so install VBench in one of its own. The sandbox is
    now the separate `datajuicer/data-juicer-sandbox` project, and 1.6.1 has no sandbox extra.
  zh: >-
    sandbox 用到的模型和评测工具对同一个包要求不同的版本：VBench 固定 `transformers` 4.33.2，与 Data-Juicer 自己的要求冲突。它们无法装在同一个环境里，请给 VBench
    单独建一个环境。sandbox 现已是独立的 `datajuicer/data-juicer-sandbox` 项目，1.6.1 不再有 sandbox 这个可选依赖组。
  source: data_juicer/README.md
  about: [sandbox|video_metric version packages|install|huggingface]
  asked: [Installing the sandbox requirements fails because vbench needs another transformers,
    pip cannot resolve the sandbox extra because of vbench, 安装 sandbox 依赖时 vbench 和 transformers 版本冲突,
    安装 sandbox 依赖时 vbench 和 transformers 冲突]

A dataset is not found on Windows:
  en: >-
    On Windows, "'NoneType' object is not callable" while the dataset is being built means that the path was not found:
    `dataset_path` is split like a shell command, which eats its backslashes. Write it with forward slashes. Windows is not fully
    supported, so WSL is the safer choice. On other systems, check that the path exists.
  zh: >-
    在 Windows 上构建数据集时报“'NoneType' object is not callable”，说明路径没有找到：`dataset_path` 会像 shell 命令一样被切分，反斜杠因此丢失。请改用正斜杠。
    Windows 并未完整支持，用 WSL 更稳妥。其他系统上请检查路径是否存在。
  source: data_juicer/core/data/dataset_builder.py
  about: [system path]
  terms: [NoneType object is not callable, backslash, 反斜杠]
  asked: [The demo app fails on Windows when it builds the dataset from cfg, Backslashes disappear from my dataset path on Windows,
    windows 上运行 demos 里的例子，加载数据集时报错, windows 下路径里的反斜杠没了，找不到数据]

ARM64:
  en: >-
    Yes, 1.6.1 installs on ARM64 (aarch64). Older releases failed there on `decord` and `torchcodec`, which have no wheels
    for it and are now skipped, so upgrade. Video and audio features that need those two are unavailable.
  zh: >-
    1.6.1 可以在 ARM64（aarch64）上安装。旧版本会因为 `decord` 和 `torchcodec` 没有对应的 wheel 而失败，现在会跳过它们，
    请升级。依赖这两个包的视频、音频功能不可用。
  source: data_juicer/README.md
  about: [arm, arm support|install|build, arm build|install raises]
  asked: ['Is the ARM architecture supported? The build fails on our server', decord has no wheel for aarch64,
    arm 架构的服务器上能安装吗, 鲲鹏 arm 服务器上能安装吗]

A light installation:
  en: >-
    Install plain `py-data-juicer`, which since 1.5.2 leaves out Ray, audio and video packages, and add what one recipe needs with
    `dj-install --config recipe.yaml`. `[all]` brings CUDA PyTorch and vLLM, many gigabytes, and often fails off Linux. A first run
    installs `torch` if it is missing, so install its CPU build beforehand to keep things small. Quote extras in zsh.
  zh: >-
    只装 `py-data-juicer` 即可（1.5.2 起不含 Ray、音视频等依赖），再用 `dj-install --config recipe.yaml` 补装配方所需的包。
    `[all]` 会带上 CUDA 版 PyTorch 和 vLLM，有好多 GB，在非 Linux 系统上常常失败。首次运行时缺少 `torch` 会自动安装，
    想保持轻量可先装 CPU 版。在 zsh 里 extras 要加引号。
  source: data_juicer/README.md
  about: [install|packages light]
  errors: ['no matches found:']
  terms: [minimal install, slim, too many dependencies, 精简安装, 轻量, 按需安装]
  asked: ['The installation is huge and takes forever, is there a minimal one', Do I need torch and vllm for text cleaning only,
    What does dj-install do, pip keeps backtracking on the all extra,
    'pip install with [all] pulled 10GB and then failed, I only need basic text operators', 依赖太多太大了，有没有最小安装,
    只做文本清洗需要装 torch 吗, dj-install 是干什么的, 安装 all 特别慢一直在解析依赖, 全量安装太重了，只想装文本处理需要的依赖]

Extras of old releases:
  en: >-
    The extras were regrouped: `sci` and `dist` are gone, and 1.6.1 has `generic` (PyTorch, Transformers, vLLM), `nlp`, `vision`,
    `audio`, `distributed` (Ray, Spark), `ai-services`, `tools`, `dev` and `all`. Dependencies are in `pyproject.toml`; there is no
    requirements file. Write `pip install -e ".[nlp]"`, with the dot before the bracket.
  zh: >-
    extras 已重新分组：`sci` 和 `dist` 不再存在，
    1.6.1 有 `generic`（PyTorch、Transformers、vLLM）、`nlp`、`vision`、`audio`、`distributed`（Ray、Spark）、`ai-services`、`tools`、`dev` 和 `all`。
    依赖写在 `pyproject.toml` 里，没有 requirements 文件。命令应写成 `pip install -e ".[nlp]"`，点在方括号前面。
  source: data_juicer/README.md
  errors: [does not provide the extra]
  asked: [pip says there is no extra called sci, Where is requirements.txt, What is in each optional dependency group,
    'pip install .[sci] 提示没有这个 extra', requirements.txt 在哪里, 各个可选依赖组分别包含什么]

Upgrading and versions:
  en: >-
    `data_juicer.__version__` gives the installed version, and `uv pip install -U py-data-juicer` upgrades. The README lists what
    each release changed. The repository moved from `alibaba` to `modelscope` and now `datajuicer` on GitHub; it is one project.
    "Data-Juicer 2.0" is the name of a paper about the 1.x releases, not a version to install.
  zh: >-
    `data_juicer.__version__` 是已安装的版本，`uv pip install -U py-data-juicer` 可升级，各版本的变化见 README。
    GitHub 仓库先后从 `alibaba` 迁到 `modelscope`，现在是 `datajuicer`，都是同一个项目。“Data-Juicer 2.0” 是介绍 1.x 版本的论文名称，
    并没有这个安装版本。
  source: data_juicer/README.md
  about: [version where|inspect]
  terms: [changelog, latest release, version number, 版本号, 更新记录]
  asked: [How do I check which version I have, Where can I install Data-Juicer 2.0, Where are the release notes,
    Is modelscope/data-juicer the same as datajuicer/data-juicer, The paper talks about version 2.0 but PyPI only has 1.x,
    怎么查看当前安装的版本, data-juicer 2.0 版本在哪里下载, 更新日志在哪, 怎么升级到最新版,
    1.0 和 2.0 有什么区别，pip 上怎么没有 2.0]

A run inside Docker:
  en: >-
    The image is Ubuntu with CUDA, Python 3.10, Java and FFmpeg, and the source installed at `/data-juicer`; it is large, and holds
    no models. Mount `~/.cache` to keep those. Give the container `--gpus all`, and a larger `--shm-size` for Ray or PyTorch
    workers, whose "Bus error" means too little shared memory. It is built for NVIDIA machines; elsewhere install with pip.
  zh: >-
    镜像基于带 CUDA 的 Ubuntu，包含 Python 3.10、Java 和 FFmpeg，源码安装在 `/data-juicer`；体积很大，但不含模型，可挂载 `~/.cache` 来保存。
    启动容器时加 `--gpus all`；使用 Ray 或 PyTorch 多进程时还要调大 `--shm-size`，“Bus error” 就是共享内存不足。镜像面向 NVIDIA 机器，
    其他环境请用 pip 安装。
  source: https://github.com/datajuicer/data-juicer/blob/v1.4.3/Dockerfile
  asked: [Does the Docker image include the models, 'Why is the image so large, and which CUDA does it have',
    The container runs out of shared memory, docker 镜像里带模型吗, 镜像为什么这么大，cuda 是什么版本, 容器里报共享内存不足]
  errors: [insufficient shared memory, bus error (core dumped)]

fastText fails with NumPy 2:
  en: >-
    The `fasttext` and `fasttext-wheel` packages do not work with NumPy 2, which breaks `language_id_score_filter`. Data-Juicer
    1.6.1 uses `fasttext-predict` instead: uninstall the other two and install that. With an older release, install `numpy<2`.
  zh: >-
    `fasttext` 和 `fasttext-wheel` 包与 NumPy 2 不兼容，会导致 `language_id_score_filter` 出错。Data-Juicer 1.6.1 改用 `fasttext-predict`：
    请卸载前两个并安装它。使用旧版本时请安装 `numpy<2`。
  source: data_juicer/utils/model_utils.py
  errors: [unable to avoid copy while creating an array]
  asked: [The language filter raises a ValueError since I have numpy 2.0, numpy 2 下语种识别报错]

The tools folder cannot be imported:
  en: >-
    Some scripts, and the sandbox of old releases, import from the repository's `tools` folder, which Python finds only from the
    root of the checkout. Run them there with `PYTHONPATH=.`, or update the checkout and reinstall with `pip install -e .`. Another
    installed package called `tools` can also hide it.
  zh: >-
    有些脚本（以及旧版本的沙盒）会从仓库的 `tools` 目录导入模块，而 Python 只有在源码根目录下才能找到它。请在根目录加 `PYTHONPATH=.` 运行，
    或更新代码后用 `pip install -e .` 重新安装。环境里如果装了另一个叫 `tools` 的包，也会把它遮住。
  source: tools/process_data.py
  errors: [no module named 'tools]
  asked: [Starting the sandbox fails because tools.mm_eval cannot be imported, 运行 sandbox 时提示找不到 tools.mm_eval 模块]
