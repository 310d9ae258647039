openapi: 3.0.3
info: {title: Files, version: "1"}
paths:
  /:
    get:
      operationId: listFiles
      responses: {"200": {description: The listing}}
