#include "plugins/http/http_driver.h"

int main()
{
    return covey::serveWorker(covey::HttpDriver::open);
}
