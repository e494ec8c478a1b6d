FROM mambaorg/micromamba:2 AS micromamba

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
COPY . $SRC/crankcase
WORKDIR $SRC/crankcase
RUN tools/bazel version
COPY .clusterfuzzlite/build.sh $SRC/
